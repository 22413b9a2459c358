package importer

import (
	"strings"
	"unicode"
)

// columnRole is what a heading says that its column holds.
type columnRole uint8

// The roles from roleOtherName to roleLastName hold names, in ascending order of certainty.
const (
	roleUnknown columnRole = iota
	roleOtherName
	roleItem
	rolePerson
	roleFullName
	roleFirstName
	roleLastName
	roleWeight
	rolePossibleWeight
	roleTicket // a count or a serial number
	roleColor
	roleSwitch
	roleJoinTime
	rolePersonID
	roleEmail
	roleOtherID
	roleStatus
	roleDetail
)

func (r columnRole) isName() bool { return r >= roleOtherName && r <= roleLastName }

// heading is the meaning of a cell, if it is read as a heading.
type heading struct {
	role columnRole
	// classes is the union over the cell's terms.
	classes termClass
	// termCount counts all terms, and unknownCount those that are not in the vocabulary.
	termCount, unknownCount int
}

var (
	getBracketsPattern  = compileLazily(`\s*[(\[（].*[)\]）]`)
	getCamelCasePattern = compileLazily(`(\p{Ll})(\p{Lu})`)
	pluralReplacer      = strings.NewReplacer("(s)", "s", "(S)", "S", "#", " number ", "№", " number ")
)

func parseHeading(cell string) (h heading) {
	if len(cell) > maxTermTextLength || classifyCell(cell) != kindText {
		return h
	}
	cell = pluralReplacer.Replace(cell)
	if brackets := getBracketsPattern().FindString(cell); brackets != "" {
		if lookUpTerm(brackets).hasAny(classUnit) {
			return heading{role: roleDetail}
		}
		cell = strings.Replace(cell, brackets, "", 1)
	}
	// shared holds the classes that every term has, fillers aside.
	shared := headingClasses
	for _, t := range splitTerms(getCamelCasePattern().ReplaceAllString(cell, "$1 $2"), headingClasses&^classUnit) {
		h.termCount++
		switch {
		case t.classes == 0:
			h.unknownCount++
			shared = 0
		case t.classes.hasAny(classFiller) && !t.classes.hasAny(classTicket|classTitle):
		default:
			h.classes |= t.classes
			shared &= t.classes
		}
	}
	h.role = h.deriveRole(shared & h.classes)
	return h
}

// deriveRole applies the first rule that matches. shared holds the classes common to all terms.
func (h heading) deriveRole(shared termClass) columnRole {
	const countClasses = classWeight | classHowMany | classTickets
	has := h.classes.hasAny
	isExact := h.unknownCount == 0
	switch {
	case has(classJoinTime) && isExact:
		return roleJoinTime
	case shared.hasAny(classColor):
		return roleColor
	case shared.hasAny(classSwitch):
		return roleSwitch
	case has(classEmail):
		return roleEmail
	case has(classIdentifier) && has(classTransaction|classTicket|classItem|classGroup|classCategory):
		return roleDetail
	case has(classIdentifier) && has(classPerson|classAccount),
		has(classNumber) && has(classPerson|classAccount) && !has(className|classDetail|classTickets|classTicket):
		return rolePersonID
	case has(classIdentifier):
		return roleOtherID
	case has(classHowMany) && has(classTickets|classWeight),
		has(countClasses) && isExact && !has(classSerial|classDetail|classPerson|classStatus):
		return roleWeight
	case has(countClasses) && !has(classSerial|classDetail):
		return rolePossibleWeight
	case shared.hasAny(classTicket):
		return roleTicket
	case has(classStatus | classNegatedStatus):
		return roleStatus
	case has(classDetail | classSerial):
		return roleDetail
	}
	return h.deriveNameRole(shared)
}

func (h heading) deriveNameRole(shared termClass) columnRole {
	const personalClasses = className | classFirstName | classLastName | classFirst | classLast | classMiddle |
		classPerson | classNumber | classFiller | classTitle
	has := h.classes.hasAny
	isFirst := has(classFirstName | classFirst)
	isLast := has(classLastName | classLast)
	isPersonal := h.unknownCount == 0 && !has(^personalClasses)
	switch {
	case isPersonal && isFirst && isLast, isPersonal && shared.hasAny(className):
		return roleFullName
	case isPersonal && isFirst:
		return roleFirstName
	case isPersonal && isLast:
		return roleLastName
	case has(classMiddle):
		return roleDetail
	case isPersonal && has(className):
		return roleFullName
	case isPersonal && has(classPerson):
		return rolePerson
	case has(classItem) && h.unknownCount == 0 && !has(classNumber|classTicket):
		return roleItem
	case has(className|classFirstName|classLastName|classAlias) && !has(classTicket|classTransaction|classCategory),
		shared.hasAny(classGroup):
		return roleOtherName
	case has(classNumber | classCategory | classTransaction), has(classTicket) && h.unknownCount == 0:
		return roleDetail
	}
	return roleUnknown
}

// isGroupLabel reports whether cell names one group: "Class 7B", "Table 3", "7А класс".
func isGroupLabel(cell string) bool {
	const maxTermCount = 3
	h := parseHeading(cell)
	if !h.classes.hasAny(classGroup|classCategory) || h.unknownCount == 0 || h.termCount > maxTermCount {
		return false
	}
	words := strings.Fields(simplifyText(cell))
	return strings.ContainsFunc(cell, unicode.IsDigit) || len(words[len(words)-1]) == 1 ||
		strings.HasSuffix(cell, "班") || strings.HasSuffix(cell, "组")
}
