package sound

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore_error(const char *file, int line, const char *function, int err, const char *format, ...) {}

static void disable_error_output(void) { snd_lib_error_set_handler(ignore_error); }

static int has_device(void) {
	snd_pcm_t *pcm;
	int card = -1;
	if (snd_pcm_open(&pcm, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK) == 0) {
		snd_pcm_close(pcm);
		return 1;
	}
	return snd_card_next(&card) == 0 && card >= 0;
}
*/
import "C"

// Without an audio device, ALSA's default error handler writes 16 lines to standard error.
func init() { C.disable_error_output() }

// hasALSADevice reports whether the default device opens, or there is a sound card.
func hasALSADevice() bool { return C.has_device() != 0 }
