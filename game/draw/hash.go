package draw

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"strconv"

	"spinoff/game/message"
)

// Hash is a SHA-256 digest, or a secret of the same size. As text it is 64 hexadecimal digits.
type Hash [sha256.Size]byte

func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// ListDigitGroups returns the digits in eight groups of eight, for visual comparison.
func (h Hash) ListDigitGroups() []string {
	groups := make([]string, 8)
	for i := range groups {
		groups[i] = hex.EncodeToString(h[4*i : 4*i+4])
	}
	return groups
}

// MarshalText implements encoding.TextMarshaler.
func (h Hash) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hash) UnmarshalText(text []byte) error {
	if !decodeLowerHex(h[:], text) {
		return message.New("receipt_errors.hash_invalid").ToError()
	}
	return nil
}

// Salt is a random value that keeps an entry's name from being guessed from its hash.
type Salt [16]byte

// MarshalText implements encoding.TextMarshaler.
func (s Salt) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Salt) UnmarshalText(text []byte) error {
	if !decodeLowerHex(s[:], text) {
		return message.New("receipt_errors.salt_invalid").ToError()
	}
	return nil
}

// IdentityKey is the list.HashIdentity of an ID, or 0. As text it is 16 hexadecimal digits.
type IdentityKey uint64

func (k IdentityKey) toBytes() []byte { return binary.BigEndian.AppendUint64(nil, uint64(k)) }

// MarshalText implements encoding.TextMarshaler.
func (k IdentityKey) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, k.toBytes()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (k *IdentityKey) UnmarshalText(text []byte) error {
	var data [8]byte
	isValid := decodeLowerHex(data[:], text)
	*k = IdentityKey(binary.BigEndian.Uint64(data[:]))
	if !isValid || *k == 0 {
		return message.New("receipt_errors.identity_invalid").ToError()
	}
	return nil
}

// decodeLowerHex reports whether text is lower-case hexadecimal of the length of destination, and fills that.
func decodeLowerHex(destination, text []byte) bool {
	if len(text) != hex.EncodedLen(len(destination)) {
		return false
	}
	// Of the hexadecimal digits, only A to F lack the bit 0x20.
	commonBits := byte(0x20)
	for _, digit := range text {
		commonBits &= digit
	}
	_, err := hex.Decode(destination, text)
	return err == nil && commonBits != 0
}

// fieldHasher hashes a sequence of texts. Each is prefixed with its length, so the encoding is injective.
type fieldHasher struct {
	// state is nil until buffer has exceeded hashBufferSize.
	state  hash.Hash
	buffer []byte
}

const hashBufferSize = 4096

// newHasher starts a hash. Its label and version separate it from every other use of SHA-256.
func newHasher(version Version, label string) *fieldHasher {
	return new(fieldHasher).addText("spinoff-draw-" + strconv.Itoa(int(version)) + " " + label)
}

func (h *fieldHasher) startField(length int) {
	if len(h.buffer) > hashBufferSize {
		if h.state == nil {
			h.state = sha256.New()
		}
		h.state.Write(h.buffer)
		h.buffer = h.buffer[:0]
	}
	h.buffer = binary.BigEndian.AppendUint64(h.buffer, uint64(length))
}

func (h *fieldHasher) addText(text string) *fieldHasher {
	h.startField(len(text))
	h.buffer = append(h.buffer, text...)
	return h
}

// addNumber adds number in decimal.
func (h *fieldHasher) addNumber[T ~int | ~int32 | ~int64 | ~uint64](number T) *fieldHasher {
	var digits [20]byte
	if number < 0 {
		return h.addText(strconv.FormatInt(int64(number), 10))
	}
	return h.addText(string(strconv.AppendUint(digits[:0], uint64(number), 10)))
}

func (h *fieldHasher) addBool(value bool) *fieldHasher { return h.addText(strconv.FormatBool(value)) }

func (h *fieldHasher) addHex(data []byte) *fieldHasher {
	h.startField(hex.EncodedLen(len(data)))
	h.buffer = hex.AppendEncode(h.buffer, data)
	return h
}

func (h *fieldHasher) addHash(value Hash) *fieldHasher { return h.addHex(value[:]) }

func (h *fieldHasher) computeSum() Hash {
	if h.state == nil {
		return sha256.Sum256(h.buffer)
	}
	h.state.Write(h.buffer)
	return Hash(h.state.Sum(nil))
}
