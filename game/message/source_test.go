package message

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"spinoff/assets"
)

// messageUse is a call of New with a literal ID, and the With calls chained to it.
type messageUse struct {
	id            ID
	argumentNames []string
}

// inspectSources calls visit for each node of the product's Go files, excluding tests and test support.
func inspectSources(t *testing.T, visit func(node ast.Node, position token.Position) bool) {
	t.Helper()
	fileSet := token.NewFileSet()
	for _, root := range []string{"../../game", "../../ui"} {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && (strings.HasSuffix(path, "test") || entry.Name() == "golden"):
				return filepath.SkipDir
			case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
				return nil
			}
			file, err := parser.ParseFile(fileSet, path, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(file, func(node ast.Node) bool { return node != nil && visit(node, fileSet.Position(node.Pos())) })
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

// getCallName returns "function" or "receiver.function", or ".method" for a call on an expression.
func getCallName(call *ast.CallExpr) string {
	switch function := call.Fun.(type) {
	case *ast.Ident:
		return function.Name
	case *ast.SelectorExpr:
		if receiver, ok := function.X.(*ast.Ident); ok {
			return receiver.Name + "." + function.Sel.Name
		}
		return "." + function.Sel.Name
	}
	return ""
}

func getStringLiteral(node ast.Node) (value string, ok bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	value, err := strconv.Unquote(literal.Value)
	return value, err == nil
}

// parseUse returns the use that ends in node, and the position of its call of New.
func parseUse(node ast.Node, isMessagePackage bool) (use messageUse, newPosition token.Pos) {
	for {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return use, token.NoPos
		}
		literal, _ := getStringLiteral(call.Args[0])
		switch name := getCallName(call); {
		case name == "message.New", name == "New" && isMessagePackage:
			use.id = ID(literal)
			return use, call.Lparen
		case name == ".With":
			use.argumentNames = append(use.argumentNames, literal)
		case name == ".WrapError":
			use.argumentNames = append(use.argumentNames, "Cause")
		default:
			return use, token.NoPos
		}
		node = call.Fun.(*ast.SelectorExpr).X
	}
}

var placeholderPattern = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

// readPlaceholders returns the sorted placeholder names of each message of the language directory.
func readPlaceholders(t *testing.T, directory string) map[ID][]string {
	t.Helper()
	paths, err := fs.Glob(assets.Locales, "locales/"+directory+"/*.toml")
	if err != nil {
		t.Fatal(err)
	}
	placeholders := map[ID][]string{}
	for _, path := range paths {
		messages, err := readMessages(assets.Locales, path)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range messages {
			var names []string
			if m.One != "" {
				names = append(names, countArgument)
			}
			for _, template := range listPluralForms(m) {
				for _, match := range placeholderPattern.FindAllStringSubmatch(*template, -1) {
					names = append(names, match[1])
				}
				if strings.Contains(placeholderPattern.ReplaceAllString(*template, ""), "{{") {
					t.Errorf("%s: template %q contains an action other than {{.Name}}", m.ID, *template)
				}
			}
			slices.Sort(names)
			placeholders[ID(m.ID)] = slices.Compact(names)
		}
	}
	return placeholders
}

func TestSourcesMatchEnglishCatalog(t *testing.T) {
	placeholders := readPlaceholders(t, "en")
	unused := maps.Clone(placeholders)
	visited := map[token.Pos]bool{}
	inspectSources(t, func(node ast.Node, position token.Position) bool {
		use, newPosition := parseUse(node, filepath.Base(filepath.Dir(position.Filename)) == "message")
		if newPosition == token.NoPos || visited[newPosition] {
			return true
		}
		visited[newPosition] = true
		delete(unused, use.id)
		slices.Sort(use.argumentNames)
		// A message without a chained With is completed elsewhere, so only its ID can be checked.
		if expected, exists := placeholders[use.id]; !exists {
			t.Errorf("%s: ID %q is not a literal that is in the catalog", position, use.id)
		} else if len(use.argumentNames) > 0 && !slices.Equal(use.argumentNames, expected) {
			t.Errorf("%s: %s has arguments %v, expected %v", position, use.id, use.argumentNames, expected)
		}
		return true
	})
	for _, id := range slices.Sorted(maps.Keys(unused)) {
		t.Errorf("catalog message %s is unused", id)
	}
}

func TestVerbatimLiteralsHaveNoWords(t *testing.T) {
	wordPattern := regexp.MustCompile(`\pL{2}`)
	inspectSources(t, func(node ast.Node, position token.Position) bool {
		call, ok := node.(*ast.CallExpr)
		if !ok || len(call.Args) == 0 {
			return true
		}
		var text ast.Node
		switch name := getCallName(call); {
		case name == "message.Verbatim", name == "message.Name", name == "message.Join":
			text = call.Args[0]
		case strings.HasSuffix(name, ".With") && len(call.Args) == 2:
			text = call.Args[1]
		default:
			return true
		}
		ast.Inspect(text, func(part ast.Node) bool {
			if literal, ok := getStringLiteral(part); ok && wordPattern.MatchString(literal) {
				t.Errorf("%s: literal %q bypasses the catalog", position, literal)
			}
			_, isCall := part.(*ast.CallExpr)
			return !isCall
		})
		return true
	})
}
