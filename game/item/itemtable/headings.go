package itemtable

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"spinoff/game/list"
	"spinoff/game/money"
)

// heading is the meaning of a cell of the header. Of several words in a cell, the highest meaning applies.
type heading uint8

const (
	headingUnknown     heading = iota
	headingName                // the name, unless there is a headingItem
	headingItem                // the name
	headingDescription         // the name, unless there is a headingName
	headingValue               // the price, unless there is a headingPrice
	headingPrice
	headingIgnored // neither a name nor a price
	headingPicture
)

// wordsByHeading covers the languages of the importer's vocabulary.
var wordsByHeading = map[heading]string{
	headingName: `name names title what nom nombre nome naam namn navn titel titre título bezeichnung désignation libellé
		название имя 名称 名前 이름 الاسم`,
	headingItem: `item items product products prize prizes gift gifts thing things object article goods artículo producto
		premio regalo objeto produit lot cadeau objet artikel artikelname produkt produktname gewinn gegenstand artigo
		produto prêmio articolo prodotto vara vare товар наименование приз предмет 商品 品名 产品 奖品 物品 品目 景品 賞品 상품`,
	headingDescription: "description descripción descrição descrizione beschreibung omschrijving описание 描述 説明",
	headingValue: `cost costs value worth amount costo coste valor importe coût valeur montant tarif wert kosten betrag
		custo valore waarde стоимость сумма 金额 金額 价值`,
	headingPrice: `price prices rrp msrp retail precio precios pvp prix preis preise einzelpreis verkaufspreis stückpreis uvp
		preço prezzo prijs pris cena цена 价格 價格 单价 售价 价钱 価格 値段 単価 定価 가격 السعر`,
	headingIgnored: `id sku code no nr number qty quantity count total year category note notes link url weight
		cantidad código quantité anzahl menge nummer quantidade aantal количество 数量`,
	headingPicture: `picture pictures pic image images img photo photos file filename imagen foto fotos archivo fichier
		bild bilder bilddatei datei imagem arquivo immagine afbeelding bilde фото изображение картинка 图片 照片 画像 写真
		사진 صورة`,
}

var getHeadingsByWord = sync.OnceValue(func() map[string]heading {
	headings := map[string]heading{}
	for meaning, words := range wordsByHeading {
		for _, word := range splitWords(words) {
			headings[word] = meaning
		}
	}
	return headings
})

var getCamelCasePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(\p{Ll})(\p{Lu})`) })

// splitWords returns the words of text, without letter case and accents.
func splitWords(text string) []string {
	text = norm.NFD.String(list.FoldName(getCamelCasePattern().ReplaceAllString(text, "$1 $2")))
	text = strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, text)
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

func parseHeading(cell string) (meaning heading) {
	const maxHeadingLength = 80
	if len(cell) > maxHeadingLength {
		return headingUnknown
	}
	if money.IsSymbol(cell) {
		return headingValue
	}
	for _, word := range splitWords(cell) {
		meaning = max(meaning, getHeadingsByWord()[word])
		// Chinese and Japanese have no spaces, and their words in wordsByHeading have two characters.
		characters := []rune(word)
		for index := 1; index < len(characters); index++ {
			if unicode.Is(unicode.Han, characters[index]) {
				meaning = max(meaning, getHeadingsByWord()[string(characters[index-1:index+1])])
			}
		}
	}
	return meaning
}

// findHeadingCurrency returns the currency of a heading such as "Price (€)", or the zero value.
func findHeadingCurrency(title string) money.Currency {
	words := strings.FieldsFunc(title, func(r rune) bool { return strings.ContainsRune(" ()[]（）,_/", r) })
	if index := slices.IndexFunc(words, money.IsSymbol); index >= 0 {
		return money.NewCurrency(words[index])
	}
	return money.Currency{}
}
