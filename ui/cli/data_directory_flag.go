package cli

import "spinoff/game/store"

type dataDirectoryFlag struct {
	DataDirectory string `name:"data" placeholder:"DIR" help:"Folder for the saved data, instead of Spinoff's own in your configuration folder."`
}

// resolveDataDirectory returns the value of --data, or the default directory if it is empty.
func (f dataDirectoryFlag) resolveDataDirectory() (string, error) {
	if f.DataDirectory != "" {
		return f.DataDirectory, nil
	}
	return store.GetDefaultDirectory()
}
