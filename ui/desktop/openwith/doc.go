// Package openwith lists Spinoff under "Open with" on Windows, where no installer does so.
package openwith
