package money

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/currency"
)

// symbolAliases has a row for each currency: the symbols and words, in lower case and without full stops, that may
// stand for it. A symbol such as $ or kr is in several rows.
var symbolAliases = []string{
	"usd $ us$ $us dollar dollars", "cad $ c$ ca$ dollar dollars", "aud $ a$ au$ dollar dollars",
	"nzd $ nz$ dollar dollars", "sgd $ s$", "hkd $ hk$", "twd $ nt$ 元", "mxn $ mx$ peso pesos", "ars $ peso pesos",
	"clp $ peso pesos", "cop $ peso pesos", "php ₱ peso pesos", "brl r$ reais", "eur € euro euros", "gbp £ pound pounds",
	"chf fr sfr franken francs", "jpy ¥ 円 yen", "cny ¥ 元 rmb yuan", "krw ₩ 원", "inr ₹ rs rupees", "idr rp", "myr rm",
	"sek kr kronor", "nok kr kroner", "dkk kr kroner", "isk kr", "pln zł zl", "czk kč", "huf ft", "ron lei", "bgn лв",
	"rub ₽ руб р", "uah ₴ грн", "try ₺ tl", "zar r", "kes ksh", "thb ฿ บาท", "vnd ₫ đ", "ils ₪", "pen s/", "xof cfa fcfa",
}

func normalizeSymbol(symbol string) string {
	return strings.ToLower(strings.ReplaceAll(symbol, ".", ""))
}

// listAliasRows returns the indexes of the rows of symbolAliases that contain symbol.
func listAliasRows(symbol string) []int { return getRowsBySymbol()[normalizeSymbol(symbol)] }

var getRowsBySymbol = sync.OnceValue(func() map[string][]int {
	rowsBySymbol := map[string][]int{}
	for rowIndex, row := range symbolAliases {
		for symbol := range strings.FieldsSeq(row) {
			rowsBySymbol[symbol] = append(rowsBySymbol[symbol], rowIndex)
		}
	}
	return rowsBySymbol
})

// IsSymbol reports whether text is a currency's sign, its ISO 4217 code or a common word for it. ¢ is not, since an
// Amount counts whole units.
func IsSymbol(text string) bool {
	if len(listAliasRows(text)) > 0 {
		return true
	}
	if _, err := currency.ParseISO(text); err == nil {
		return text == strings.ToUpper(text)
	}
	const maxCountryCodeLength = 3
	sign := []rune(strings.TrimLeftFunc(text, unicode.IsUpper))
	return len(sign) == 1 && unicode.Is(unicode.Sc, sign[0]) && sign[0] != '¢' &&
		len(text)-len(string(sign)) <= maxCountryCodeLength
}

// GetSymbol returns the currency's symbol without spaces, or "" if it has none.
func (c Currency) GetSymbol() string { return strings.TrimSpace(c.Prefix + c.Suffix) }

// IsCompatible reports whether c and other may be one currency, as $ and USD may. No symbol is compatible with any.
func (c Currency) IsCompatible(other Currency) bool {
	symbol, otherSymbol := normalizeSymbol(c.GetSymbol()), normalizeSymbol(other.GetSymbol())
	if symbol == "" || otherSymbol == "" || symbol == otherSymbol {
		return true
	}
	otherRows := listAliasRows(otherSymbol)
	return slices.ContainsFunc(listAliasRows(symbol), func(row int) bool { return slices.Contains(otherRows, row) })
}

// NewCurrency returns the currency that writes symbol before an amount, with a space if it ends in a letter.
func NewCurrency(symbol string) Currency {
	if strings.TrimRightFunc(symbol, func(r rune) bool { return unicode.IsLetter(r) || r == '.' }) != symbol {
		symbol += " "
	}
	return Currency{Prefix: symbol}
}
