package branding

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/store"
	"spinoff/ui/display"
	"spinoff/ui/widgets"
)

// The format of a theme file, a zip archive that docs/stage-look.md describes.
const (
	themeExtension    = ".spinoff-theme"
	manifestName      = "spinoff-theme.json"
	manifestVersion   = 1
	maxManifestSize   = 64_000
	maxThemeMegabytes = 100
)

// manifest is the content of manifestName.
type manifest struct {
	Version int `json:"version"`
	settings
	// PictureNames are the names of members of the archive.
	PictureNames map[store.PictureRole]string `json:"pictures,omitempty"`
}

// isThemePath reports whether path has themeExtension or, as after a renaming, begins like an exported theme.
func isThemePath(path string) bool {
	if strings.EqualFold(filepath.Ext(path), themeExtension) {
		return true
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	const firstNameOffset = 30
	header := make([]byte, firstNameOffset+len(manifestName))
	_, err = io.ReadFull(file, header)
	return err == nil && bytes.HasPrefix(header, []byte("PK\x03\x04")) && bytes.HasSuffix(header, []byte(manifestName))
}

// writeTheme writes branding to w as a theme file whose members are dated modified.
func writeTheme(w io.Writer, branding display.Branding, modified time.Time) error {
	pictures, err := loadEncodedPictures(branding)
	if err != nil {
		return err
	}
	content := manifest{
		Version: manifestVersion, settings: newSettings(branding), PictureNames: map[store.PictureRole]string{},
	}
	for role, encoded := range pictures {
		extension := ".jpg"
		if bytes.HasPrefix(encoded[picture.VariantFull], []byte("\x89PNG")) {
			extension = ".png"
		}
		content.PictureNames[role] = string(role) + extension
	}
	manifestData, err := json.Marshal(content, jsontext.WithIndent("  "), json.Deterministic(true))
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	writeMember := func(name string, data []byte) error {
		member, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: modified})
		if err == nil {
			_, err = member.Write(data)
		}
		return err
	}
	err = writeMember(manifestName, manifestData)
	for role, encoded := range pictures {
		err = cmp.Or(err, writeMember(content.PictureNames[role], encoded[picture.VariantFull]))
	}
	return cmp.Or(err, archive.Close())
}

// readThemeFile validates the theme file at path, and returns its look. Its errors name the file.
func readThemeFile(path string) (display.Branding, error) {
	file, err := os.Open(path)
	if err != nil {
		return display.Branding{}, err
	}
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return display.Branding{}, err
	}
	branding, err := readTheme(file, info.Size())
	return branding, message.LabelError(message.Verbatim(filepath.Base(path)), err)
}

func readTheme(r io.ReaderAt, size int64) (display.Branding, error) {
	if size > maxThemeMegabytes*1_000_000 {
		return display.Branding{}, message.New("branding.theme_too_large").With("Maximum", maxThemeMegabytes).ToError()
	}
	archive, err := zip.NewReader(r, size)
	if err != nil {
		return display.Branding{}, message.New("branding.theme_unreadable").ToError()
	}
	content, err := readManifest(archive)
	if err != nil {
		return display.Branding{}, err
	}
	branding, err := parseSettings(content.settings)
	if err != nil {
		return display.Branding{}, err
	}
	branding.Logo, err = content.importPicture(archive, store.PictureLogo)
	if err != nil {
		return display.Branding{}, err
	}
	branding.Background, err = content.importPicture(archive, store.PictureBackground)
	return branding, err
}

// readMember returns the first maxSize+1 bytes of the member name, whatever size its header declares.
func readMember(archive fs.FS, name string, maxSize int64) ([]byte, error) {
	member, err := archive.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = member.Close() }()
	return io.ReadAll(io.LimitReader(member, maxSize+1))
}

func readManifest(archive fs.FS) (content manifest, err error) {
	errUnreadable := message.New("branding.theme_unreadable").ToError()
	data, err := readMember(archive, manifestName, maxManifestSize)
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	// The version is read alone, since a later one may change the type of any other field.
	var header struct {
		Version int `json:"version"`
	}
	switch {
	case err != nil || len(data) > maxManifestSize || json.Unmarshal(data, &header) != nil || header.Version < 1:
		return manifest{}, errUnreadable
	case header.Version > manifestVersion:
		return manifest{}, message.New("branding.theme_newer").With("Version", header.Version).ToError()
	case json.Unmarshal(data, &content) != nil:
		return manifest{}, errUnreadable
	}
	return content, nil
}

// parseSettings is settings.buildBranding for values that may be invalid.
func parseSettings(values settings) (branding display.Branding, err error) {
	if values.ThemeID != "" && !slices.Contains(display.ThemeIDs, values.ThemeID) {
		return branding, message.New("branding.theme_unknown").
			With("Name", widgets.TruncateText(string(values.ThemeID), maxQuotedLength)).ToError()
	}
	branding.ThemeID = resolveThemeID(values.ThemeID)
	var errs [4]error
	branding.Title, errs[0] = parseTitle(values.Title)
	branding.AccentColor, errs[1] = parseColor(values.AccentColor)
	branding.BackgroundColor, errs[2] = parseColor(values.BackgroundColor)
	branding.KeyColor, errs[3] = parseColor(values.KeyColor)
	return branding, cmp.Or(errs[:]...)
}

// importPicture returns the picture of role, or nil if m names none.
func (m manifest) importPicture(archive fs.FS, role store.PictureRole) (*picture.Picture, error) {
	name := m.PictureNames[role]
	if name == "" {
		return nil, nil
	}
	quotedName := widgets.TruncateText(name, maxQuotedLength)
	data, err := readMember(archive, name, picture.MaxFileMegabytes*1_000_000)
	if err != nil {
		return nil, message.New("branding.theme_picture_unreadable").With("Name", quotedName).ToError()
	}
	encoded, err := picture.Import(data, maxPictureSizes[role])
	if err != nil {
		return nil, message.LabelError(message.Verbatim(quotedName), err)
	}
	return picture.NewFromEncoded(encoded), nil
}
