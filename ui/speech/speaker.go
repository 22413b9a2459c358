// Package speech speaks text with the operating system's offline voice, in a child process.
package speech

import (
	"context"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"spinoff/game/message"
)

// The timeouts of a process that speaks, and of one that stops a speech server.
const (
	speakTimeout = time.Minute
	stopTimeout  = 2 * time.Second
)

// Speaker speaks one text at a time. Its methods must be called on one goroutine, and only Close blocks.
type Speaker struct {
	operatingSystem string
	onSpeaking      func(isSpeaking bool)
	volumePercent   int
	language        Language
	// cancel interrupts the last utterance, and finished is closed when its processes have exited.
	cancel   context.CancelFunc
	finished chan struct{}
}

// NewSpeaker returns a Speaker at full volume. onSpeaking is called on another goroutine around each utterance.
func NewSpeaker(onSpeaking func(isSpeaking bool)) *Speaker {
	s := &Speaker{
		operatingSystem: runtime.GOOS, onSpeaking: onSpeaking, volumePercent: 100,
		cancel: func() {}, finished: make(chan struct{}),
	}
	close(s.finished)
	return s
}

// CheckVoice returns an error that says what to install if there is no speech program. It searches PATH.
func (s *Speaker) CheckVoice() error {
	if _, _, ok := findEngine(s.operatingSystem); ok {
		return nil
	}
	switch s.operatingSystem {
	case "darwin":
		return message.New("speech.no_voice_macos").ToError()
	case "windows":
		return message.New("speech.no_voice_windows").ToError()
	}
	return message.New("speech.no_voice_linux").ToError()
}

// SetVolume sets the volume of later utterances, in [0, 100]. A volumePercent of 0 also stops the current one.
func (s *Speaker) SetVolume(volumePercent int) {
	s.volumePercent = min(max(volumePercent, 0), 100)
	if s.volumePercent == 0 {
		s.StopSpeaking()
	}
}

// SetLanguage sets the language of later utterances.
func (s *Speaker) SetLanguage(spoken Language) { s.language = spoken }

// SpeakText interrupts the current utterance, and speaks text after delay.
// The channel receives one value: the engine's error, or nil if it succeeded, was interrupted or was not needed.
func (s *Speaker) SpeakText(text string, delay time.Duration) <-chan error {
	s.StopSpeaking()
	result := make(chan error, 1)
	text = sanitizeText(text)
	volumePercent, spoken := s.volumePercent, s.language
	if text == "" || volumePercent == 0 {
		result <- nil
		return result
	}
	ctx, cancel := context.WithCancel(context.Background())
	previousFinished := s.finished
	finished := make(chan struct{})
	s.cancel = cancel
	s.finished = finished
	go func() {
		defer close(finished)
		<-previousFinished
		select {
		case <-ctx.Done():
			result <- nil
		case <-time.After(delay):
			result <- s.runEngine(ctx, text, volumePercent, spoken)
		}
	}()
	return result
}

// StopSpeaking interrupts the current utterance, if any.
func (s *Speaker) StopSpeaking() { s.cancel() }

// Close interrupts the current utterance, and waits for its processes to exit.
func (s *Speaker) Close() {
	s.StopSpeaking()
	<-s.finished
}

func (s *Speaker) runEngine(ctx context.Context, text string, volumePercent int, spoken Language) error {
	found, programPath, ok := findEngine(s.operatingSystem)
	if !ok {
		return s.CheckVoice()
	}
	s.onSpeaking(true)
	defer s.onSpeaking(false)
	arguments, inputPrefix := found.buildInvocation(volumePercent, found.findVoice(ctx, programPath, spoken))
	err := runProgram(ctx, speakTimeout, programPath, arguments, inputPrefix+text+"\n")
	if ctx.Err() == nil {
		return message.New("speech.engine_failed").With("Program", found.programName).WrapError(err)
	}
	if found.stopArguments != nil {
		// Ignore the error: the server then finishes the utterance.
		_ = runProgram(context.WithoutCancel(ctx), stopTimeout, programPath, found.stopArguments, "")
	}
	return nil
}

// runProgram runs programPath without a shell, and kills it when ctx ends or timeout expires.
func runProgram(
	ctx context.Context, timeout time.Duration, programPath string, arguments []string, input string,
) error {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	command := exec.CommandContext(ctx, programPath, arguments...)
	command.Stdin = strings.NewReader(input)
	command.SysProcAttr = newProcessAttributes()
	command.WaitDelay = stopTimeout
	return command.Run()
}
