package store

import (
	"errors"
	"maps"
	"math/rand/v2"
	"testing"
	"testing/iotest"
)

func TestSoundsAreReplacedStreamedAndDeleted(t *testing.T) {
	s := requireValue(Open(t.TempDir()))
	defer func() { assertNoError(t, s.Close()) }()
	assertSounds := func(expected map[SoundRole]SoundFile) {
		t.Helper()
		expectedNames := map[SoundRole]string{}
		for role, file := range expected {
			expectedNames[role] = file.Name
		}
		if names := requireValue(s.LoadSoundNames()); !maps.Equal(names, expectedNames) {
			t.Errorf("LoadSoundNames() = %v, expected %v", names, expectedNames)
		}
		for _, role := range []SoundRole{SoundSpin, SoundWinner} {
			assertNoError(t, iotest.TestReader(s.OpenSound(role), expected[role].Data))
		}
	}
	largeFile := SoundFile{Name: "large.mp3", Data: make([]byte, 2*soundChunkSize+1)}
	_, _ = rand.NewChaCha8([32]byte{}).Read(largeFile.Data) // It never returns an error.
	smallFile := SoundFile{Name: "small.wav", Data: []byte("RIFF")}
	saveSounds := func(changes map[SoundRole]SoundFile) { assertNoError(t, s.SaveSounds(changes, func(*Tx) {})) }

	saveSounds(map[SoundRole]SoundFile{SoundSpin: largeFile, SoundWinner: largeFile})
	saveSounds(map[SoundRole]SoundFile{SoundWinner: smallFile})
	assertSounds(map[SoundRole]SoundFile{SoundSpin: largeFile, SoundWinner: smallFile})
	saveSounds(map[SoundRole]SoundFile{SoundSpin: {}})
	errInjected := errors.New("injected failure")
	err := s.SaveSounds(map[SoundRole]SoundFile{SoundWinner: largeFile}, func(tx *Tx) { tx.err = errInjected })
	if !errors.Is(err, errInjected) {
		t.Errorf("error = %v, expected %v", err, errInjected)
	}
	assertSounds(map[SoundRole]SoundFile{SoundWinner: smallFile})
	assertNoError(t, s.DeleteEverything())
	assertSounds(nil)
}
