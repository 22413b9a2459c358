package importer

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/unicode/norm"

	"spinoff/game/list"
)

//go:embed vocabulary.toml
var vocabularySource string

// termClass is a set of meanings of a term.
type termClass uint64

const (
	// Terms in headings.
	className termClass = 1 << iota
	classFirstName
	classLastName
	classFirst // a first name only next to other name terms
	classLast
	classMiddle
	classAlias
	classCompanion // a second person in a row
	classPerson
	classItem
	classGroup    // a group that may itself be an entry, such as a team
	classCategory // a group that only classifies entries, such as a department
	classTitle
	classWeight
	classHowMany
	classTickets
	classTicket
	classNumber // a count or a serial number
	classSerial
	classIdentifier
	classAccount // makes a number an identifier
	classEmail
	classTransaction // its identifier does not identify a person
	classDetail      // any other common heading
	classUnit        // in brackets, makes a heading a detail: "Weight (kg)"
	classColor
	classSwitch
	classJoinTime
	classStatus
	classNegatedStatus // a status whose value "yes" excludes the row
	classFiller

	// Terms in other cells.
	classTotal
	classAverage
	classStatistic // a total that may also be a name: Suma, Mean
	classTotalQualifier
	classMaximum
	classYes
	classNo
	classIncluded
	classExcluded
	classInstructions // the name of a sheet
	classConjunction
	classStock // a whole heading. It is not among headingClasses, because Stock is also a surname.

	headingClasses = classTotal - 1
	summaryClasses = classTotal | classAverage | classStatistic | classMaximum
)

var classesByKey = map[string]termClass{
	"name": className, "first_name": classFirstName, "last_name": classLastName, "first": classFirst,
	"last": classLast, "middle": classMiddle, "alias": classAlias, "person": classPerson, "item": classItem,
	"group": classGroup, "category": classCategory, "title": classTitle, "weight": classWeight,
	"tickets": classTickets, "ticket": classTicket, "number": classNumber, "serial": classSerial,
	"identifier": classIdentifier, "account": classAccount, "email": classEmail, "transaction": classTransaction,
	"detail": classDetail, "unit": classUnit, "color": classColor, "switch": classSwitch, "join_time": classJoinTime,
	"status": classStatus, "negated_status": classNegatedStatus, "filler": classFiller, "total": classTotal,
	"statistic": classStatistic, "total_qualifier": classTotalQualifier, "maximum": classMaximum, "yes": classYes,
	"no": classNo, "included": classIncluded, "excluded": classExcluded, "instructions": classInstructions,
	"average": classAverage, "companion": classCompanion, "how_many": classHowMany, "conjunction": classConjunction,
	"stock": classStock,
}

func (c termClass) hasAny(classes termClass) bool { return c&classes != 0 }

// vocabulary is the parsed form of vocabulary.toml.
type vocabulary struct {
	// classes is keyed by simplified term.
	classes map[string]termClass
	// maxWordCount is the length of the longest key of classes.
	maxWordCount int
	conjunctions []string
	// summaryWords holds the first and last word of each term that can label a summary row.
	summaryWords wordFilter
}

// getVocabulary parses the vocabulary on first use, which keeps it out of start-up.
var getVocabulary = sync.OnceValue(func() *vocabulary {
	var languages map[string]map[string]string
	if _, err := toml.Decode(vocabularySource, &languages); err != nil {
		panic(fmt.Errorf("parse vocabulary.toml: %w", err))
	}
	v := &vocabulary{classes: map[string]termClass{}}
	for language, termsByKey := range languages {
		for key, terms := range termsByKey {
			class, ok := classesByKey[key]
			if !ok {
				panic(fmt.Errorf("parse vocabulary.toml: unknown key %s.%s", language, key))
			}
			for term := range strings.SplitSeq(terms, ",") {
				v.addTerm(strings.TrimSpace(term), class)
			}
		}
	}
	return v
})

func (v *vocabulary) addTerm(term string, class termClass) {
	if class == classConjunction {
		v.conjunctions = append(v.conjunctions, term)
		return
	}
	key := simplifyText(term)
	v.classes[key] |= class
	v.maxWordCount = max(v.maxWordCount, strings.Count(key, " ")+1)
	if class.hasAny(summaryClasses) {
		for _, text := range []string{term, key} {
			v.summaryWords[hashLastWord(text)] = true
			if class != classMaximum { // The first word of "max points" is a common name.
				v.summaryWords[hashFirstWord(text)] = true
			}
		}
	}
}

// maxTermTextLength is the limit, in bytes, on a cell in which terms are looked up.
const maxTermTextLength = 120

// lookUpTerm returns the classes of text as a whole.
func lookUpTerm(text string) termClass {
	if len(text) > maxTermTextLength {
		return 0
	}
	return getVocabulary().classes[simplifyText(text)]
}

// term is a run of words, with no class if it is not in the vocabulary.
type term struct {
	text    string
	classes termClass
}

// splitTerms splits text into the longest terms that have any of classes, and single other words.
func splitTerms(text string, classes termClass) (terms []term) {
	v := getVocabulary()
	words := strings.Fields(simplifyText(text))
	for len(words) > 0 {
		next := term{text: words[0]}
		wordCount := 1
		for count := min(len(words), v.maxWordCount); count > 0; count-- {
			key := strings.Join(words[:count], " ")
			if found := v.classes[key] & classes; found != 0 {
				next = term{key, found}
				wordCount = count
				break
			}
		}
		terms = append(terms, next)
		words = words[wordCount:]
	}
	return terms
}

// simplifyText returns the words of text in lower case, without accents. Each CJK character is a word.
func simplifyText(text string) string {
	var simplified strings.Builder
	for _, r := range norm.NFKD.String(text) {
		switch {
		case unicode.Is(unicode.Mn, r):
		case isCJK(r):
			simplified.WriteByte(' ')
			simplified.WriteRune(r)
			simplified.WriteByte(' ')
		case unicode.IsLetter(r), unicode.IsDigit(r):
			simplified.WriteRune(unicode.ToLower(r))
		default:
			simplified.WriteByte(' ')
		}
	}
	return list.NormalizeWhitespace(simplified.String())
}

// isCJK reports whether r is in a script that puts no spaces between words.
func isCJK(r rune) bool {
	return r >= 0x3000 && (r == 'ー' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana))
}

// wordFilter is a Bloom filter of words, which spares nearly every row the cost of splitTerms.
type wordFilter [1 << 16]bool

// mayContainOuterWord reports whether the first or the last word of text may have been added.
func (f *wordFilter) mayContainOuterWord(text string) bool {
	return f[hashFirstWord(text)] || f[hashLastWord(text)]
}

const wordHashMultiplier = 40503

func isASCIILetter(c byte) bool { return c|0x20-'a' < 26 }

// hashFirstWord returns a case-insensitive hash of the first run of letters in text, or of its first CJK character.
func hashFirstWord(text string) (hash uint16) {
	isInWord := false
	for _, r := range text {
		switch {
		case r < utf8.RuneSelf && isASCIILetter(byte(r)):
			r |= 0x20
		case r < utf8.RuneSelf || !unicode.IsLetter(r):
			if isInWord {
				return hash
			}
			continue
		case isCJK(r):
			return uint16(r) * wordHashMultiplier
		default:
			r = unicode.ToLower(r)
		}
		isInWord = true
		hash = (hash + uint16(r)) * wordHashMultiplier
	}
	return hash
}

// hashLastWord is hashFirstWord for the last word.
func hashLastWord(text string) uint16 {
	end := len(text)
	for end > 0 && text[end-1] < utf8.RuneSelf && !isASCIILetter(text[end-1]) {
		end--
	}
	start := end
	for start > 0 && isASCIILetter(text[start-1]) {
		start--
	}
	if start == 0 || text[start-1] < utf8.RuneSelf {
		return hashFirstWord(text[start:end])
	}
	text = strings.TrimRightFunc(text[:end], func(r rune) bool { return !unicode.IsLetter(r) })
	if last, size := utf8.DecodeLastRuneInString(text); isCJK(last) {
		return hashFirstWord(text[len(text)-size:])
	}
	return hashFirstWord(text[len(strings.TrimRightFunc(text, unicode.IsLetter)):])
}

// compileLazily compiles pattern on first use, which keeps it out of start-up.
func compileLazily(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
