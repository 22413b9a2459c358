package message

import (
	"errors"
	"strings"
)

// Carrier is an error that a user can read in their language.
type Carrier interface {
	error
	GetMessage() Message
}

type messageError struct {
	message Message
	cause   error
}

func (e *messageError) Error() string       { return e.message.String() }
func (e *messageError) GetMessage() Message { return e.message }
func (e *messageError) Unwrap() error       { return e.cause }

// ToError returns an error that carries m, whose text should start in lower case and have no full stop.
func (m Message) ToError() error { return &messageError{message: m} }

// WrapError returns an error that carries m with the placeholder {{.Cause}} set, and that unwraps to cause.
// It returns nil if cause is nil.
func (m Message) WrapError(cause error) error {
	if cause == nil {
		return nil
	}
	return &messageError{m.With("Cause", FromError(cause)), cause}
}

// LabelError returns cause as "label: cause", or nil if cause is nil.
func LabelError(label Message, cause error) error {
	if cause == nil {
		return nil
	}
	return &messageError{Labelled(label, FromError(cause)), cause}
}

// FromError returns the message of err. The text of an internal or system error is passed on verbatim.
func FromError(err error) Message {
	switch typed := err.(type) { //nolint:errorlint // Text added by an outer error must not be dropped.
	case nil:
		return Message{}
	case Carrier:
		return typed.GetMessage()
	case interface{ Unwrap() []error }:
		if causes := typed.Unwrap(); errors.Join(causes...).Error() == err.Error() {
			messages := make([]Message, len(causes))
			for i, cause := range causes {
				messages[i] = FromError(cause)
			}
			return Join("\n", messages...)
		}
	}
	return Verbatim(strings.ToValidUTF8(err.Error(), "\uFFFD"))
}

// DescribeError returns the message of err as a sentence, or the empty text if err is nil.
func DescribeError(err error) Message { return Sentence(FromError(err)) }
