package message

import (
	"regexp"
	"strings"

	"golang.org/x/text/language"

	"spinoff/assets"
)

// NewPseudoCatalog returns English with every ASCII letter replaced by an accented one.
// An ASCII letter in its output is therefore user text, or a literal that bypasses the catalogs.
func NewPseudoCatalog() *Catalog {
	placeholderOrWord := regexp.MustCompile(`\{\{.*?\}\}|[A-Za-z]+`)
	catalog := NewCatalog(assets.Locales, language.English)
	catalog.transformTemplate = func(template string) string {
		return placeholderOrWord.ReplaceAllStringFunc(template, func(match string) string {
			if match[0] == '{' {
				return match
			}
			return AccentLetters(match)
		})
	}
	return catalog
}

// AccentLetters replaces each ASCII letter of text as the pseudo-locale does.
func AccentLetters(text string) string {
	const asciiLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	accentedLetters := []rune("áƀçďéƒğĥíĵķĺḿñóþǫŕšťúṽŵẋýžÁßÇĎÉƑĞĤÍĴĶĹḾÑÓÞǪŔŠŤÚṼŴẊÝŽ")
	return strings.Map(func(r rune) rune {
		if index := strings.IndexRune(asciiLetters, r); index >= 0 {
			return accentedLetters[index]
		}
		return r
	}, text)
}
