// Package docs hands the app the one page of the manual that it gives out.
package docs

import _ "embed" // for the directive below

// Checker is the Python program that checks a receipt without the app.
//
//go:embed check_receipt.py
var Checker []byte
