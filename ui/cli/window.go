package cli

import (
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"spinoff/game/list/importer"
	"spinoff/game/message"
	"spinoff/game/showdown"
	"spinoff/game/showdown/session"
	"spinoff/game/wheel"
	"spinoff/ui"
	"spinoff/ui/display"
	"spinoff/ui/registry"
	"spinoff/ui/screen"
)

type windowCommand struct {
	FilePath       string               `arg:"" optional:"" name:"file"        help:"A list to open ready to spin, a receipt to check, or a theme to preview."`
	ScreenID       screen.ID            `                   name:"screen"      help:"Screen: ${screens}."                                                      enum:",${screens}"             default:""     placeholder:"S"`
	DisplayID      display.ID           `                   name:"display"     help:"Display: ${displays}."                                                    enum:",${displays}"            default:""     placeholder:"D"`
	PlayerNames    *string              `                   name:"names"       help:"Start a Showdown between these players, without the dialogs."                                                           placeholder:"Ann,Bo,Cy"`
	AnimationSpeed wheel.AnimationSpeed `                   name:"pace"        help:"Pace for this run: original, brisk or instant."                           enum:",original,brisk,instant" default:""     placeholder:"P"`
	ThemeID        display.ThemeID      `                   name:"theme"       help:"The Stage's theme for this run: ${themes}."                               enum:",${themes}"              default:""     placeholder:"NAME"`
	RendererID     ui.RendererID        `                   name:"renderer"    help:"Renderer of the Stage: auto, gpu or software."                            enum:"auto,gpu,software"       default:"auto" placeholder:"R"`
	IsFullScreen   bool                 `                   name:"fullscreen"  help:"Fill the screen."`
	RemovesPINs    bool                 `                   name:"remove-pins" help:"Remove the PIN of every list, if one is forgotten."`
	dataDirectoryFlag
}

func (c *windowCommand) Run(console *Console) (err error) {
	options := ui.Options{
		FilePath:       c.FilePath,
		ScreenID:       c.ScreenID,
		DisplayID:      c.DisplayID,
		AnimationSpeed: c.AnimationSpeed,
		ThemeID:        c.ThemeID,
		RendererID:     c.RendererID,
		IsFullScreen:   c.IsFullScreen,
		RemovesPINs:    c.RemovesPINs,
		LanguageTag:    console.languageTag,
		Version:        console.Version,
	}
	if c.PlayerNames != nil {
		if c.FilePath != "" || c.ScreenID != "" && c.ScreenID != registry.PlayersScreenID {
			return usageError{message.New("cli.names_conflict").ToError()}
		}
		options.ScreenID = registry.PlayersScreenID
		options.PlayerNames = splitPlayerNames(*c.PlayerNames)
		lineup := session.Lineup{Rules: showdown.Calculator, Players: session.NewPlayers(options.PlayerNames...)}
		if _, err := lineup.Normalize(console.Localizer); err != nil {
			return err
		}
	}
	if c.FilePath != "" {
		if _, err := os.Stat(c.FilePath); errors.Is(err, os.ErrNotExist) {
			return newFileNotFoundError(c.FilePath)
		}
		if options.ScreenID == "" {
			options.ScreenID = registry.ListScreenID
		}
	}
	if options.ScreenID != "" && c.DisplayID != "" && !registry.CanShowOnDisplay(options.ScreenID, c.DisplayID) {
		return usageError{message.New("cli.display_unsupported").
			With("Screen", string(options.ScreenID)).With("Display", string(c.DisplayID)).ToError()}
	}
	options.DataDirectory, err = c.resolveDataDirectory()
	if err != nil {
		return err
	}
	return console.RunWindow(options)
}

// splitPlayerNames splits the value of --names. An empty field, as in "Ann,,Cy", is a player with a default name.
func splitPlayerNames(text string) []string {
	fields := strings.Split(text, ",")
	if slices.ContainsFunc(fields, func(field string) bool { return strings.TrimSpace(field) == "" }) {
		return fields
	}
	return importer.SplitNames(text)
}

// newFileNotFoundError returns a usageError if path has no extension or separator,
// since it is then probably a mistyped command.
func newFileNotFoundError(path string) error {
	if strings.ContainsAny(path, `./\`) {
		return message.New("cli.file_not_found").With("Path", path).ToError()
	}
	return usageError{message.New("cli.command_unknown").With("Argument", strconv.Quote(path)).ToError()}
}

// buildWindowFlagEnums returns the variables ${screens}, ${displays} and ${themes} of the tags of windowCommand.
func buildWindowFlagEnums() kong.Vars {
	var screenIDs, displayIDs, themeIDs []string
	for _, definition := range registry.Screens {
		screenIDs = append(screenIDs, string(definition.ID))
	}
	for _, definition := range registry.Displays {
		displayIDs = append(displayIDs, string(definition.ID))
	}
	for _, id := range display.ThemeIDs {
		themeIDs = append(themeIDs, string(id))
	}
	return kong.Vars{
		"screens":  strings.Join(screenIDs, ", "),
		"displays": strings.Join(displayIDs, ", "),
		"themes":   strings.Join(themeIDs, ", "),
	}
}
