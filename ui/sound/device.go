package sound

import (
	"errors"
	"time"

	"github.com/ebitengine/oto/v3"
)

// outputDevice reads frames from a mixer, and uses no CPU time while it is suspended.
type outputDevice interface {
	resumeOutput() error
	suspendOutput() error
}

type otoDevice struct {
	context *oto.Context
	player  *oto.Player
}

// bufferDuration keeps a tick synchronised with its animation frame. The default of oto is 500 ms.
const bufferDuration = 40 * time.Millisecond

// errNoDevice is the only error after which openOtoDevice can be called again.
var errNoDevice = errors.New("no audio output device")

// openOtoDevice returns the system's default device, suspended.
func openOtoDevice(source *mixer) (outputDevice, error) {
	// oto allows one context a process, even if that finds no device.
	if !hasOutputDevice() {
		return nil, errNoDevice
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: channelCount, Format: oto.FormatFloat32LE, BufferSize: bufferDuration,
		ApplicationName: "Spinoff",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	// NewContext returns no error for a missing device.
	if err := context.Err(); err != nil {
		return nil, err
	}
	device := otoDevice{context, context.NewPlayer(source)}
	device.player.SetBufferSize(countFrames(bufferDuration) * bytesPerFrame)
	return device, device.suspendOutput()
}

func (d otoDevice) resumeOutput() error {
	d.player.Play()
	return d.context.Resume()
}

func (d otoDevice) suspendOutput() error {
	d.player.Pause()
	return d.context.Suspend()
}
