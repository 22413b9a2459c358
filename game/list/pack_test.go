package list

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"spinoff/game/message"
	"spinoff/game/message/messagetest"
)

// listCorruptions returns data truncated, extended and with another first byte.
func listCorruptions(t *rapid.T, data []byte) []string {
	text := string(data)
	return []string{text[:rapid.IntRange(0, len(text)-1).Draw(t, "length")], text + "x", "\xff" + text[1:]}
}

func TestEntriesAndStatusesUnpackWholeOrFail(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := newListGenerator().Draw(t, "list")
		packedEntries := PackEntries(l.Entries)
		packedStatuses := PackStatuses(l.Statuses)
		assertEqual(t, "the entries", requireValue(UnpackEntries(string(packedEntries))), l.Entries)
		assertEqual(t, "the statuses", requireValue(UnpackStatuses(packedStatuses, len(l.Entries))), l.Statuses)
		for _, corrupt := range listCorruptions(t, packedEntries) {
			if _, err := UnpackEntries(corrupt); err == nil {
				t.Fatalf("UnpackEntries(%q) succeeded", corrupt)
			}
		}
		for _, entryCount := range []int{len(l.Entries) - 1, len(l.Entries) + 1} {
			if _, err := UnpackStatuses(packedStatuses, entryCount); err == nil {
				t.Fatalf("%d statuses were unpacked as %d", len(l.Statuses), entryCount)
			}
		}
	})
}

func TestIDsUnpackWholeOrFail(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		id := rapid.Map(rapid.Uint32Range(1, 300), func(value uint32) EntryID { return EntryID(value) })
		ids := rapid.SliceOfN(id, 1, 50).Draw(t, "ids")
		assertEqual(t, "the IDs", requireValue(UnpackIDs(string(PackIDs(ids)))), ids)
		for _, corrupt := range listCorruptions(t, PackIDs(ids)) {
			if _, err := UnpackIDs(corrupt); err == nil {
				t.Fatalf("UnpackIDs(%q) succeeded", corrupt)
			}
		}
	})
}

func TestAttributesUnpackWholeOrFail(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := newAttributedListGenerator().Draw(t, "list")
		l.MergeTargets = []EntryID{0}
		packed := l.PackAttributes()
		base := List{Entries: l.Entries, Statuses: l.Statuses}
		assertEqual(t, "the list", requireValue(base.UnpackAttributes(string(packed))), l)
		for _, corrupt := range listCorruptions(t, packed) {
			if _, err := base.UnpackAttributes(corrupt); err == nil {
				t.Fatalf("UnpackAttributes(%q) succeeded", corrupt)
			}
		}
	})
}

func TestRemovedEntryLeavesNoPackedValue(t *testing.T) {
	l := addIdentities(addColumn(NewList("Ann", "Bo"), "Level", "secret", "public"), "1", "2").RemoveEntry(0)
	packed := l.PackAttributes()
	if bytes.Contains(packed, []byte("secret")) || !bytes.Contains(packed, []byte("public")) {
		t.Errorf("PackAttributes() = %q", packed)
	}
	keys := requireValue(l.UnpackAttributes(string(packed))).IdentityKeys
	assertEqual(t, "IdentityKeys", keys, []uint64{0, HashIdentity("2")})
}

func TestUnpackErrorIsLocalized(t *testing.T) {
	_, err := UnpackEntries("")
	if err == nil {
		t.Fatal("UnpackEntries succeeded on empty data, expected an error")
	}
	messagetest.AssertLocalized(t, message.FromError(err))
}

func TestLargePlainListPacksFewExtraBytes(t *testing.T) {
	l := NewList(make([]string, MaxEntryCount)...).AddStatus(StatusDrawn, 500_000)
	if size := len(PackStatuses(l.Statuses)); size > 10 {
		t.Errorf("the statuses take %d bytes, expected at most 10", size)
	}
	assertEqual(t, "the size of the IDs and attributes", len(l.PackEntryIDs())+len(l.PackAttributes()), 0)
	if size := len(l.RemoveEntry(7).PackEntryIDs()); size > 12 {
		t.Errorf("after a removal the IDs take %d bytes, expected at most 12", size)
	}
}
