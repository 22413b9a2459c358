package main

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// notice is one licence file and what it covers.
type notice struct{ title, text string }

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|ofl)\b|^licen[cs]e_`)

	platforms = []string{"linux/amd64", "linux/arm64", "windows/amd64", "darwin/amd64", "darwin/arm64"}

	// unlinked are the files that lie beside linked code and cover none of it.
	unlinked = []string{
		"modernc.org/memory/LICENSE-LOGO",
		"modernc.org/sqlite/LICENSE-SQLITE_VEC",
		// Its test tools, and the modules that are listed here in their own right.
		"modernc.org/sqlite/LICENSE-3RD-PARTY.md",
	}

	// titles name the files whose paths don't say what they cover.
	titles = map[string]string{
		"fyne.io/fyne/v2/theme/font/LICENSE.txt":                  "Noto Sans font (in Fyne)",
		"fyne.io/fyne/v2/theme/font/LICENSE_DejaVu-Powerline.txt": "DejaVu Sans Mono font (in Fyne)",
		"fyne.io/fyne/v2/theme/font/LICENSE_EmojiOneColor.txt":    "EmojiOne Color font (in Fyne)",
		"fyne.io/fyne/v2/theme/font/LICENSE_Inter.txt":            "Inter font (in Fyne)",
		"github.com/go-gl/glfw/v3.4/glfw/glfw/LICENSE.md":         "GLFW",
		"modernc.org/sqlite/LICENSE-SQLITE":                       "SQLite",
		// The same text as Go's own file, which Debian and Homebrew move out of GOROOT.
		"golang.org/x/sys/LICENSE": "Go and its standard library, golang.org/x/sys",
	}
)

// collect gives the notices of the fonts, then those of the modules.
func collect() ([]notice, error) {
	fonts, err := fontNotices()
	if err != nil {
		return nil, err
	}
	modules, err := moduleNotices()
	return append(fonts, modules...), err
}

func fontNotices() ([]notice, error) {
	const suffix = "-LICENSE.txt"
	files, err := filepath.Glob("assets/fonts/*" + suffix)
	if err != nil {
		return nil, err
	}
	var notices []notice
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		notices = append(notices, notice{strings.TrimSuffix(filepath.Base(file), suffix) + " font", string(text)})
	}
	return notices, nil
}

func moduleNotices() ([]notice, error) {
	found := map[string]notice{}
	for _, platform := range platforms {
		packages, err := linked(platform)
		if err != nil {
			return nil, err
		}
		for _, p := range packages {
			notices, err := p.notices()
			if err != nil {
				return nil, err
			}
			maps.Copy(found, notices)
		}
	}
	var notices []notice
	for _, file := range slices.Sorted(maps.Keys(found)) {
		notices = append(notices, found[file])
	}
	return notices, nil
}

// goPackage is the part of go list's answer that is needed here.
type goPackage struct {
	ImportPath, Dir      string
	CgoFiles, EmbedFiles []string
	Module               *struct {
		Path, Dir string
		Main      bool
	}
}

// linked lists other people's packages that go into the program on a platform.
func linked(platform string) ([]goPackage, error) {
	system, processor, _ := strings.Cut(platform, "/")
	list := exec.Command("go", "list", "-deps", "-json=ImportPath,Dir,CgoFiles,EmbedFiles,Module", ".")
	list.Env = append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=1")
	list.Stderr = os.Stderr
	out, err := list.Output()
	if err != nil {
		return nil, fmt.Errorf("go list for %s: %w", platform, err)
	}
	var packages []goPackage
	decoder := jsontext.NewDecoder(bytes.NewReader(out))
	for {
		var p goPackage
		if err := json.UnmarshalDecode(decoder, &p); errors.Is(err, io.EOF) {
			return packages, nil
		} else if err != nil {
			return nil, err
		}
		if p.Module != nil && !p.Module.Main {
			packages = append(packages, p)
		}
	}
}

// folders lists where the package's licences may lie, from its module's root: its own folder, those
// of its embedded files and bundled C, and every folder above them.
func (p goPackage) folders() ([]string, error) {
	own := "." + strings.TrimPrefix(p.ImportPath, p.Module.Path)
	folders := []string{path.Clean(own)}
	for _, file := range p.EmbedFiles {
		folders = append(folders, path.Join(own, path.Dir(file)))
	}
	if len(p.CgoFiles) > 0 {
		entries, err := os.ReadDir(p.Dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() && entry.Name() != "testdata" {
				folders = append(folders, path.Join(own, entry.Name()))
			}
		}
	}
	for _, folder := range folders {
		for folder != "." {
			folder = path.Dir(folder)
			folders = append(folders, folder)
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders), nil
}

// notices gives the package's licences by their paths. Having none is an error.
func (p goPackage) notices() (map[string]notice, error) {
	folders, err := p.folders()
	if err != nil {
		return nil, err
	}
	notices := map[string]notice{}
	for _, folder := range folders {
		entries, err := os.ReadDir(filepath.Join(p.Module.Dir, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := entry.Name()
			file := path.Join(p.Module.Path, folder, name)
			if entry.IsDir() || !licenceName.MatchString(name) || path.Ext(name) == ".go" || slices.Contains(unlinked, file) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(p.Module.Dir, folder, name))
			if err != nil {
				return nil, err
			}
			notices[file] = notice{title(file), string(text)}
		}
	}
	if len(notices) == 0 {
		return nil, fmt.Errorf("found no licence for %s", p.ImportPath)
	}
	return notices, nil
}

func title(file string) string {
	if title, ok := titles[file]; ok {
		return title
	}
	folder, name := path.Dir(file), path.Base(file)
	if strings.ContainsAny(name, "-_") {
		return folder + " (" + name + ")"
	}
	return folder
}
