package sound

import (
	"bytes"
	"errors"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"spinoff/game/scene"
	"spinoff/ui/sound/soundtest"
)

var errDisconnected = errors.New("device is disconnected")

type fakeDevice struct{ isRunning, isDisconnected atomic.Bool }

func (d *fakeDevice) resumeOutput() error  { return d.setRunning(true) }
func (d *fakeDevice) suspendOutput() error { return d.setRunning(false) }

func (d *fakeDevice) setRunning(isRunning bool) error {
	if d.isDisconnected.Load() {
		return errDisconnected
	}
	d.isRunning.Store(isRunning)
	return nil
}

// newTestPlayer returns a Player on a fake device, whose goroutines end with the test.
func newTestPlayer(t *testing.T) (*Player, *fakeDevice) {
	player := NewPlayer()
	device := &fakeDevice{}
	player.openDevice = func(*mixer) (outputDevice, error) { return device, nil }
	t.Cleanup(func() { close(player.requests) })
	return player, device
}

func newToneSource(seconds float64) Source {
	data := soundtest.Tone{SampleRate: sampleRate, ChannelCount: 2, BitDepth: 16, Seconds: seconds}.EncodeWAV()
	return func() io.Reader { return bytes.NewReader(data) }
}

// readTrackPeak reads 100 ms from player for each of intervalCount, and returns the peak of the last interval.
func readTrackPeak(player *Player, intervalCount int) (peak float64) {
	for range intervalCount {
		synctest.Wait()
		peak = measurePeak(readSamples(&player.mixer, sampleRate/10))
	}
	return peak
}

func isTrackFinished(track *Track) bool {
	select {
	case <-track.finished:
		return true
	default:
		return false
	}
}

func TestDeviceOpensOnFirstUseAndIsSuspendedWhenIdle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, device := newTestPlayer(t)
		isOpened := false
		player.openDevice = func(*mixer) (outputDevice, error) {
			isOpened = true
			return device, nil
		}
		player.PlayEffect(scene.EffectNone)
		player.SetMuted(true)
		player.PlayTick()
		player.PlayTrack(newToneSource(1), PlayOnce).WaitUntilFinished()
		synctest.Wait()
		if isOpened {
			t.Fatal("the device was opened without an audible request")
		}
		player.SetMuted(false)
		player.PlayEffect(scene.EffectWin)
		synctest.Wait()
		if !device.isRunning.Load() || measurePeak(readSamples(&player.mixer, 2*sampleRate)) == 0 {
			t.Error("EffectWin produced no output")
		}
		time.Sleep(5 * time.Second)
		synctest.Wait()
		if device.isRunning.Load() {
			t.Error("the device is running after idleTimeout")
		}
		device.isDisconnected.Store(true)
		for range 2 {
			player.PlayTrack(newToneSource(1), PlayLooped).WaitUntilFinished()
		}
	})
}

func TestSoundBeginsOnceDeviceAppears(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, device := newTestPlayer(t)
		var isPresent atomic.Bool
		var probeCount atomic.Int32
		player.openDevice = func(*mixer) (outputDevice, error) {
			probeCount.Add(1)
			if !isPresent.Load() {
				return nil, errNoDevice
			}
			return device, nil
		}
		for range 10 {
			player.PlayTrack(newToneSource(1), PlayLooped).WaitUntilFinished()
		}
		time.Sleep(time.Minute)
		if actual := probeCount.Load(); actual != 1 {
			t.Errorf("probeCount = %d, expected 1", actual)
		}
		isPresent.Store(true)
		player.PlayEffect(scene.EffectWin)
		synctest.Wait()
		if !device.isRunning.Load() || measurePeak(readSamples(&player.mixer, sampleRate)) == 0 {
			t.Error("EffectWin produced no output after the device appeared")
		}
	})
}

func TestSlowDeviceDoesNotBlockAndLateClipsAreDiscarded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, device := newTestPlayer(t)
		startTime := time.Now()
		player.openDevice = func(*mixer) (outputDevice, error) {
			time.Sleep(time.Second)
			return device, nil
		}
		for range 100 {
			player.PlayTick()
		}
		if elapsed := time.Since(startTime); elapsed > 0 {
			t.Errorf("PlayTick blocked for %v", elapsed)
		}
		time.Sleep(2 * time.Second)
		synctest.Wait()
		if remaining := player.mixer.getRemainingClipDuration(); remaining > 0 {
			t.Errorf("remaining = %v, expected ticks older than maxClipDelay to be discarded", remaining)
		}
	})
}

func TestLoopedTrackFollowsVolumeAndFadesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, device := newTestPlayer(t)
		assertPeak := func(intervalCount int, expected float64) {
			t.Helper()
			if peak := readTrackPeak(player, intervalCount); math.Abs(peak-expected) > 0.01 {
				t.Errorf("peak = %.3f, expected %.3f", peak, expected)
			}
		}
		track := player.PlayTrack(newToneSource(0.25), PlayLooped)
		assertPeak(10, 0.5)
		time.Sleep(time.Minute)
		if !device.isRunning.Load() {
			t.Error("the device was suspended during a track")
		}
		player.SetVolume(0.5)
		assertPeak(1, 0.125)
		player.SetMuted(true)
		assertPeak(1, 0)
		player.SetMuted(false)
		player.SetVolume(1)
		track.FadeOut()
		assertPeak(3, 0.25)
		assertPeak(2, 0)
		track.WaitUntilFinished()
	})
}

func TestTrackEndsWithItsFile(t *testing.T) {
	for name, testCase := range map[string]struct {
		source Source
		mode   PlayMode
	}{
		"once":              {newToneSource(0.25), PlayOnce},
		"too short to loop": {newToneSource(0.01), PlayLooped},
		"deleted":           {func() io.Reader { return bytes.NewReader(nil) }, PlayLooped},
	} {
		synctest.Test(t, func(t *testing.T) {
			player, _ := newTestPlayer(t)
			track := player.PlayTrack(testCase.source, testCase.mode)
			if peak := readTrackPeak(player, 4); peak != 0 || !isTrackFinished(track) {
				t.Errorf("%s: peak = %v and isFinished = %t after 400 ms", name, peak, isTrackFinished(track))
			}
		})
	}
}

func TestTrackIsStreamed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		player, _ := newTestPlayer(t)
		reader := newToneSource(20)().(*bytes.Reader)
		player.PlayTrack(func() io.Reader { return reader }, PlayOnce)
		synctest.Wait()
		if byteCount := reader.Size() - int64(reader.Len()); byteCount == 0 || byteCount > 100_000 {
			t.Errorf("%d bytes were read ahead of the mixer, expected 1 to 100,000", byteCount)
		}
	})
}

// ALSA writes to file descriptor 2, so the device is opened in a child process.
func TestMissingDeviceWritesNoErrorOutput(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only ALSA can be configured to have no device")
	}
	if os.Getenv("SPINOFF_OPEN_DEVICE") != "" {
		if _, err := openOtoDevice(&mixer{}); err == nil {
			os.Exit(1)
		}
		os.Exit(0)
	}
	configPath := filepath.Join(t.TempDir(), "asound.conf")
	if err := os.WriteFile(configPath, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	child := exec.Command(os.Args[0], "-test.run=^TestMissingDeviceWritesNoErrorOutput$")
	child.Env = append(os.Environ(), "SPINOFF_OPEN_DEVICE=1", "ALSA_CONFIG_PATH="+configPath, "GOCOVERDIR="+t.TempDir())
	if output, err := child.CombinedOutput(); err != nil || len(output) > 0 {
		t.Errorf("child process: error = %v and output = %q, expected neither", err, output)
	}
}
