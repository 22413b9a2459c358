package importer

import (
	"strings"

	"golang.org/x/text/width"
)

// cellKind is the type of value that a cell appears to hold.
type cellKind uint8

const (
	kindEmpty cellKind = iota
	kindText
	kindNumber
	kindContact // an e-mail address, a telephone number or a URL
	kindTime    // a date or a time
	kindCount
)

// isTyped reports whether a cell of kind k cannot be a name or a heading.
func (k cellKind) isTyped() bool { return k > kindText }

var (
	getNumberPattern = compileLazily(
		`^\(?\d{1,6}[.)]$|^[-+−]?(\d{1,6}|\d*[.,]\d+|\d{1,3}([,. '’]\d{3})+([.,]\d+)?|\d([.,]\d+)?[eE][-+]?\d+) ?%?$`)
	getTimePattern = compileLazily(`^(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(\b|T).*|\d{1,2}:\d\d.{0,12}|` +
		`\d{1,2}[ -]\pL{3,9}[ -]\d{2,4}.*|\pL{3,9} \d{1,2}, \d{4}.*)$`)
	getContactPattern = compileLazily(`^(\S+@\S+\.\S+|https?://\S+|[+(]?\d[\d ()./-]{5,}\d( ?(x|ext\.?) ?\d+)?)$`)
	// getPlaceholderPattern matches what stands in for a number that is unknown or approximate.
	getPlaceholderPattern = compileLazily(
		`(?i)^(#.*[!?]|#?n/?a|nan|-?inf(inity)?|null|none|tb[acd]|[-–—?]+|(about|approx\.?|ca\.?|~) ?\d+)$`)
	// getFormulaErrorPattern matches a spreadsheet's error values, such as #N/A and #REF!, in any language.
	getFormulaErrorPattern    = compileLazily(`^(#[¡¿]?[\p{Lu}/0_]{3,}[!?]|#(N/[AD]|NV|Н/Д)|Err:\d{3})$`)
	getEmbeddedContactPattern = compileLazily(`\S@\S+\.\S|\d{3}[ .-]?\d{4}`)
	// getTrailingAddressPattern matches "Ann Lee (ann@example.org)" and "Ann Lee - ann@example.org".
	getTrailingAddressPattern = compileLazily(`^([^@]*[\pL\pN.])(?: [-–]|:)? [(\[]?([^\s@()]+@[^\s@()]+\.\pL+)[)\]]?$`)
	// getCodePattern matches codes such as S11 and 7A.
	getCodePattern = compileLazily(`^(\pL{0,3}-?\d+\pL?|\pS ?[\d.,]+|[\d.,]+ ?\pS)$`)
	// getAmountPattern matches a leading number with thousands separators.
	getAmountPattern = compileLazily(`^\pS? ?\d{1,3}(,\d{3})+(\.\d+)?\b`)
)

func classifyCell(cell string) cellKind {
	cell = width.Fold.String(cell)
	switch {
	case cell == "":
		return kindEmpty
	case !strings.ContainsAny(cell, "0123456789@/"):
		return kindText
	case getNumberPattern().MatchString(cell):
		return kindNumber
	case getTimePattern().MatchString(cell):
		return kindTime
	case getContactPattern().MatchString(cell):
		return kindContact
	}
	return kindText
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isDigits(text string) bool {
	for index := range len(text) {
		if !isDigit(text[index]) {
			return false
		}
	}
	return text != ""
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func isEmailAddress(cell string) bool {
	return strings.Contains(cell, "@") && classifyCell(cell) == kindContact
}

func isFormulaError(cell string) bool {
	return (strings.HasPrefix(cell, "#") || strings.HasPrefix(cell, "Err:")) && getFormulaErrorPattern().MatchString(cell)
}

// isReportable reports whether text may be quoted in a note or a title, which must hold no contact detail.
func isReportable(text string) bool {
	return classifyCell(text) == kindText && !getEmbeddedContactPattern().MatchString(text)
}

// cutAddress splits a mail recipient, "Ann Lee <ann@example.org>". For other text, address is empty.
func cutAddress(text string) (name, address string) {
	if !strings.Contains(text, "@") {
		return text, ""
	}
	name, address, ok := strings.CutLast(strings.TrimSuffix(text, ">"), "<")
	if !ok || !strings.HasSuffix(text, ">") || !strings.Contains(address, "@") || strings.ContainsAny(address, "> ") {
		if match := getTrailingAddressPattern().FindStringSubmatch(text); match != nil {
			return match[1], match[2]
		}
		return text, ""
	}
	name = unquoteCell(strings.TrimSpace(name))
	if len(name) > 2 && name[0] == '\'' && name[len(name)-1] == '\'' {
		name = strings.TrimSpace(name[1 : len(name)-1])
	}
	if name == "" {
		return address, address
	}
	return name, address
}
