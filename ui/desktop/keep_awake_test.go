package desktop

import "testing"

func TestAsyncSetterNeverBlocksAndDeliversLastValue(t *testing.T) {
	received, replies := make(chan bool), make(chan struct{})
	setValue := newAsyncSetter(func(value bool) {
		received <- value
		<-replies
	})
	setValue(true)
	if !<-received {
		t.Fatal("first value = false, expected true")
	}
	// The first call is still waiting for its reply.
	for _, value := range []bool{false, true, true, false} {
		setValue(value)
	}
	close(replies)
	if <-received {
		t.Error("second value = true, expected false")
	}
}
