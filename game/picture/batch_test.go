package picture

import (
	"context"
	"errors"
	"os"
	"strconv"
	"sync/atomic"
	"testing"
)

func TestBatchReportsEachResultAndProgress(t *testing.T) {
	files := [][]byte{encodeFile("png", newQuadrantImage(8, 8, uprightQuadrants)), []byte("damaged"), nil}
	var progress Progress
	results := requireValue(ImportBatch(t.Context(), len(files), func(index int) ([]byte, error) {
		if files[index] == nil {
			return nil, os.ErrPermission
		}
		return files[index], nil
	}, &progress))
	assertEqual(t, "the quadrants", readQuadrants(results[0].Picture.GetImage(VariantFull)), uprightQuadrants)
	assertEqual(t, "results[1]", results[1], Result{Err: ErrUnreadable})
	assertEqual(t, "results[2]", results[2], Result{Err: os.ErrPermission})
	doneCount, totalCount := progress.GetCounts()
	assertEqual(t, "the counts", [2]int{doneCount, totalCount}, [2]int{3, 3})
}

func TestCancelledBatchStartsNoFurtherPicture(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	var loadCount atomic.Int64
	_, err := ImportBatch(ctx, 100, func(int) ([]byte, error) {
		loadCount.Add(1)
		cancel()
		return nil, nil
	}, new(Progress))
	assertEqual(t, "whether err is context.Canceled", errors.Is(err, context.Canceled), true)
	assertEqual(t, "whether each worker loaded at most one", loadCount.Load() <= maxWorkerCount, true)
}

func TestFullSpoolUsesFile(t *testing.T) {
	storage := spool{memorySize: maxSpoolMemorySize}
	var pictures []*Picture
	for _, name := range []string{"first", "second"} {
		pictures = append(pictures, requireValue(storage.addPicture(Encoded{[]byte(name), []byte(name + " in full")})))
	}
	for index, name := range []string{"first", "second"} {
		encoded := requireValue(pictures[index].LoadEncoded())
		assertEqual(t, "the thumbnail", string(encoded[VariantThumbnail]), name)
		assertEqual(t, "the full variant", string(encoded[VariantFull]), name+" in full")
		assertEqual(t, "GetHash()", pictures[index].GetHash(), encoded.ComputeHash())
	}
	assertEqual(t, "the error of Close", storage.file.Close(), nil)
	_, err := os.Stat(storage.file.Name())
	assertEqual(t, "whether the file is deleted", errors.Is(err, os.ErrNotExist), true)
}

func BenchmarkImportPhonePhotos(b *testing.B) {
	photo := newPhonePhoto()
	for _, count := range []int{30, 300} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			b.SetBytes(int64(count * len(photo)))
			for b.Loop() {
				requireValue(ImportBatch(b.Context(), count, func(int) ([]byte, error) { return photo, nil }, new(Progress)))
			}
		})
	}
}
