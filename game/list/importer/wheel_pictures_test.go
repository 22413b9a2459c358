package importer

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"spinoff/game/list"
	"spinoff/game/picture"
	"spinoff/game/picture/picturetest"
)

func newDataURI(level uint8) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(picturetest.EncodePNG(level))
}

func TestWheelFileKeepsPictures(t *testing.T) {
	entries := fmt.Sprintf(`{"entries": [
		{"text": ""},
		{"text": "Zoë", "image" : "%s"},
		{"image": "%s", "imageName": "Red bike.PNG"},
		{"text": " ", "image": "%s"},
		{"text": "Bo", "image": "%s"},
		{"text": "Cy", "image": "/images/cy.png"},
		{"text": "Di", "image": null}, {"text": "Ed", "image": ""}, {"text": "Flo", "image": {"a": 1}}]}`,
		newDataURI(10), strings.ReplaceAll(newDataURI(20), "/", `\/`), newDataURI(30), newDataURI(40)[:62])
	for _, content := range []string{entries, "\uFEFF" + `{"wheelConfigs": [` + entries + "]}"} {
		result := requireValue(readContent(t, "a.wheel", content, Options{}))
		names := strings.Join(result.List.ListPresentNames(), ",")
		assertEqual(t, "the names", names, "Zoë,Red bike,Picture 4,Bo,Cy,Di,Ed,Flo")
		assertEqual(t, "Pictures before DecodePictures", result.List.Pictures, nil)
		requireSuccess(result.DecodePictures(t.Context(), new(picture.Progress)))
		levels := picturetest.GetLevels(result.List.Pictures)
		assertEqual(t, "the pictures", levels, map[list.EntryID]uint8{1: 10, 2: 20, 3: 30})
		assertEqual(t, "the number of remarks", len(result.Notes.Remarks), 2)
		notes := formatNotes(result.Notes)
		assertContains(t, "the notes", notes, `Row 5: the picture of "Bo" is left out, as this picture is damaged`)
		assertContains(t, "the notes", notes, `Row 6: the picture of "Cy" is left out, as the file holds only a link to it.`)
	}
}

func TestPictureIsNeverReadAsList(t *testing.T) {
	for fileName, content := range map[string]string{"names.csv": string(picturetest.EncodePNG(1)), "a.JPG": "Ann\nBo\n"} {
		_, err := readContent(t, fileName, content, Options{})
		assertContains(t, "the error of "+fileName, fmt.Sprint(err), "this is a picture, not a list")
	}
}
