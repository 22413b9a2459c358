// Package sound plays synthesised ticks and effects, and streams the user's MP3 and WAV files.
package sound

import (
	"errors"
	"sync"
	"time"

	"spinoff/game/scene"
)

const (
	// maxClipDelay is the age at which a requested clip is discarded, as after a slow opening of the device.
	maxClipDelay = 300 * time.Millisecond
	// idleTimeout is the duration of silence after which the device is suspended. It exceeds the gap between ticks.
	idleTimeout = 2 * time.Second
	// probeInterval is the minimum time between two searches for a missing device.
	probeInterval = 2 * time.Second
)

// Player produces the application's audio. Its methods never block, and are safe for concurrent use.
// Without an audio device it is silent until one appears. A process can open the device only once, so share one Player.
type Player struct {
	mixer      mixer
	requests   chan playRequest
	startOnce  sync.Once
	openDevice func(*mixer) (outputDevice, error)
}

// playRequest is for track if that is not nil, and otherwise for the clip of effect, which for EffectNone is the tick.
type playRequest struct {
	track       *Track
	effect      scene.EffectKind
	requestTime time.Time
}

// NewPlayer returns a Player at full volume. It opens the device at the first audible request.
func NewPlayer() *Player {
	p := &Player{requests: make(chan playRequest, 16), openDevice: openOtoDevice}
	p.SetVolume(1)
	return p
}

// PlayTick plays the sound of one peg passing the pointer.
func (p *Player) PlayTick() { p.sendRequest(playRequest{effect: scene.EffectNone}) }

// PlayEffect plays the clip of effect, unless that is EffectNone.
func (p *Player) PlayEffect(effect scene.EffectKind) {
	if effect != scene.EffectNone {
		p.sendRequest(playRequest{effect: effect})
	}
}

// PlayTrack starts streaming source. While the Player is muted or has no device, the track finishes at once.
func (p *Player) PlayTrack(source Source, mode PlayMode) *Track {
	track := newTrack(source, mode)
	if !p.sendRequest(playRequest{track: track}) {
		track.markFinished()
	}
	return track
}

// SetVolume sets the volume in [0, 1], including that of active sounds.
func (p *Player) SetVolume(volume float64) { p.mixer.setVolume(volume) }

// SetMuted mutes or unmutes the Player. It does not change the volume.
func (p *Player) SetMuted(isMuted bool) { p.mixer.isMuted.Store(isMuted) }

// IsSilenced reports whether the Player is muted or its volume is 0.
func (p *Player) IsSilenced() bool { return p.mixer.getGain() == 0 }

// SetDucked attenuates all output while isDucked is true, so that speech is intelligible over it.
func (p *Player) SetDucked(isDucked bool) { p.mixer.isDucked.Store(isDucked) }

func (p *Player) sendRequest(request playRequest) (isQueued bool) {
	if p.IsSilenced() {
		return false
	}
	p.startOnce.Do(func() { go p.runWorker() })
	request.requestTime = time.Now()
	select {
	case p.requests <- request:
		return true
	default:
		return false
	}
}

// runWorker performs every operation that may block. Without a device it discards requests, and looks for one again
// at most once a probeInterval. After any other device error, it discards all requests.
func (p *Player) runWorker() {
	device, err := p.openDevice(&p.mixer)
	for nextProbeTime := time.Now().Add(probeInterval); errors.Is(err, errNoDevice); {
		request, isOpen := <-p.requests
		if !isOpen {
			return
		}
		if !time.Now().Before(nextProbeTime) {
			device, err = p.openDevice(&p.mixer)
			nextProbeTime = time.Now().Add(probeInterval)
		}
		if err != nil || !p.sendRequest(request) {
			request.discardTrack()
		}
	}
	if err == nil {
		p.serveRequests(device)
	}
	p.mixer.removeTracks()
	for request := range p.requests {
		request.discardTrack()
	}
}

func (r playRequest) discardTrack() {
	if r.track != nil {
		r.track.markFinished()
	}
}

// serveRequests keeps device suspended between sounds. It returns when device fails or p.requests is closed.
func (p *Player) serveRequests(device outputDevice) {
	clips := map[scene.EffectKind]clip{}
	var idleTimer <-chan time.Time // nil while device is suspended
	for {
		select {
		case request, isOpen := <-p.requests:
			switch {
			case !isOpen:
				return
			case request.track != nil:
				go request.track.decodeBlocks()
				p.mixer.addTrack(request.track)
			case time.Since(request.requestTime) > maxClipDelay:
				continue
			default:
				if clips[request.effect] == nil {
					clips[request.effect] = synthesizeEffect(request.effect)
				}
				p.mixer.addClip(clips[request.effect])
			}
			if idleTimer == nil && device.resumeOutput() != nil {
				return
			}
			idleTimer = time.After(p.mixer.getRemainingClipDuration() + idleTimeout)
		case <-idleTimer:
			if p.mixer.hasTracks() {
				idleTimer = time.After(idleTimeout)
				continue
			}
			idleTimer = nil
			if device.suspendOutput() != nil {
				return
			}
		}
	}
}
