package gametest

import (
	"context"
	"errors"
	"reflect"
	"strings"

	"pgregory.net/rapid"

	"spinoff/game/message"
)

// Must returns value, and panics if err is not nil.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// AssertEqual fails the test unless actual deeply equals expected. subject names the compared value.
func AssertEqual[T any](tb rapid.TB, subject string, actual, expected T) {
	tb.Helper()
	if !reflect.DeepEqual(actual, expected) {
		tb.Fatalf("%s:\n  actual %+v\nexpected %+v", subject, actual, expected)
	}
}

// AssertEqual calls the function AssertEqual with f.
func (f *Fixture) AssertEqual[T any](subject string, actual, expected T) {
	f.Helper()
	AssertEqual(f.TB, subject, actual, expected)
}

// AssertText fails the test unless actual is expected in English.
func (f *Fixture) AssertText(subject string, actual message.Message, expected string) {
	f.Helper()
	f.AssertEqual(subject, actual.String(), expected)
}

// AssertTranslatable fails the test unless actual is expected in English, and differs in another language.
func (f *Fixture) AssertTranslatable(subject string, actual message.Message, expected string) {
	f.Helper()
	f.AssertText(subject, actual, expected)
	if PseudoLocalizer.FormatMessage(actual) == expected {
		f.Fatalf("%s: %q is verbatim text, expected a catalog message", subject, expected)
	}
}

// AssertNoError fails the test unless err is nil.
func (f *Fixture) AssertNoError(err error) {
	f.Helper()
	if err != nil {
		f.Fatalf("unexpected error: %v", err)
	}
}

// AssertErrorContains fails the test unless the text of err contains substring.
func (f *Fixture) AssertErrorContains(err error, substring string) {
	f.Helper()
	if err == nil || !strings.Contains(err.Error(), substring) {
		f.Fatalf("error = %v, expected one that contains %q", err, substring)
	}
}

// AssertCancelChangesNothing calls startJob with each Cancellation. It fails the test unless the job is cancelled,
// nothing is stored, and describeSession returns the same text as before.
func (f *Fixture) AssertCancelChangesNothing(startJob func(), describeSession func() string) {
	f.Helper()
	before := describeSession()
	for _, cancellation := range []Cancellation{CancelBeforePrepare, CancelAfterPrepare} {
		f.Cancellation = cancellation
		f.JobErr = nil
		f.AssertNothingStored("a cancelled job", startJob)
		if !errors.Is(f.JobErr, context.Canceled) {
			f.Fatalf("cancellation %d: JobErr = %v, expected context.Canceled", cancellation, f.JobErr)
		}
		f.AssertEqual("the session after a cancelled job", describeSession(), before)
	}
	f.Cancellation = CancelNever
}
