package sound

import "github.com/jfreymuth/pulse"

// hasOutputDevice reports whether PulseAudio or ALSA, between which oto chooses, has an output.
func hasOutputDevice() bool { return hasPulseAudioSink() || hasALSADevice() }

func hasPulseAudioSink() bool {
	client, err := pulse.NewClient()
	if err != nil {
		return false
	}
	defer client.Close()
	_, err = client.DefaultSink()
	return err == nil
}
