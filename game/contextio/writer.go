// Package contextio makes output cancellable.
package contextio

import (
	"context"
	"io"
)

// NewWriter returns a writer to output that fails once ctx is done.
func NewWriter(ctx context.Context, output io.Writer) io.Writer { return writer{ctx, output} }

type writer struct {
	ctx    context.Context
	output io.Writer
}

func (w writer) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.output.Write(p)
}
