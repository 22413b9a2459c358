package openwith

import (
	"errors"
	"slices"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"
)

// UserClassesPath is the key below HKEY_CURRENT_USER from which Explorer reads file types.
const UserClassesPath = `Software\Classes`

const (
	progID      = "Spinoff.File"
	commandPath = progID + `\shell\open\command`
	// themeExtension is the only type whose default program is changed.
	themeExtension = ".spinoff-theme"
)

var extensions = []string{".txt", ".csv", ".tsv", ".xlsx", ".ods", ".json", ".wheel", themeExtension}

// Registration implements ui.FileAssociations for the current user, so it needs no administrator.
type Registration struct {
	// ClassesPath is UserClassesPath, except in tests.
	ClassesPath    string
	ExecutablePath string
}

// registryValue is a string in the key at path. An empty name is the key's default value.
type registryValue struct{ path, name, data string }

func (r Registration) getCommand() string { return `"` + r.ExecutablePath + `" "%1"` }

// listValues ends with the command, so that IsRegistered is false after a partial registration.
func (r Registration) listValues() []registryValue {
	var values []registryValue
	for _, extension := range extensions {
		values = append(values, registryValue{extension + `\OpenWithProgids`, progID, ""})
	}
	return append(values,
		registryValue{themeExtension, "", progID},
		registryValue{progID + `\DefaultIcon`, "", r.ExecutablePath + ",0"},
		registryValue{commandPath, "", r.getCommand()})
}

func (r Registration) getKeyPath(path string) string { return r.ClassesPath + `\` + path }

// IsRegistered is false if the registered executable is another, as after a move or an upgrade.
func (r Registration) IsRegistered() bool {
	key, err := registry.OpenKey(registry.CURRENT_USER, r.getKeyPath(commandPath), registry.QUERY_VALUE)
	if err != nil {
		return false
	}
	defer func() { _ = key.Close() }()
	command, _, err := key.GetStringValue("")
	return err == nil && command == r.getCommand()
}

// SetRegistered writes or deletes the registration, and notifies Explorer.
func (r Registration) SetRegistered(isRegistered bool) error {
	const associationsChanged = 0x08000000 // SHCNE_ASSOCCHANGED
	defer func() {
		_, _, _ = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify").Call(associationsChanged, 0, 0, 0)
	}()
	for _, value := range r.listValues() {
		if err := r.updateValue(value, isRegistered); err != nil {
			return err
		}
	}
	if isRegistered {
		return nil
	}
	// DeleteKey refuses a key that has subkeys.
	ownPaths := []string{progID, progID + `\DefaultIcon`, progID + `\shell`, progID + `\shell\open`, commandPath}
	for _, path := range slices.Backward(ownPaths) {
		_ = registry.DeleteKey(registry.CURRENT_USER, r.getKeyPath(path)) // An empty key has no effect.
	}
	return nil
}

func (r Registration) updateValue(value registryValue, isPresent bool) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, r.getKeyPath(value.path), registry.SET_VALUE)
	if err != nil {
		return err
	}
	defer func() { _ = key.Close() }()
	if isPresent {
		return key.SetStringValue(value.name, value.data)
	}
	if err := key.DeleteValue(value.name); !errors.Is(err, registry.ErrNotExist) {
		return err
	}
	return nil
}
