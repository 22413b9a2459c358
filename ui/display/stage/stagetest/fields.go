package stagetest

import (
	"fmt"
	"image/color"
	"reflect"

	"spinoff/game/message"
	"spinoff/game/picture"
	"spinoff/game/wheel"
)

// VisitFields calls visit for every scalar, message, colour, picture and wheel face that is reachable from
// root, and for at
// most maxElementCount elements of each slice. While visit runs, it may set field, and then call commit to make the
// change visible in root.
func VisitFields[T any](root *T, maxElementCount int, visit func(path string, field reflect.Value, commit func())) {
	var visitValue func(path string, value reflect.Value, commit func())
	visitValue = func(path string, value reflect.Value, commit func()) {
		switch value.Type() {
		case reflect.TypeFor[message.Message](), reflect.TypeFor[color.RGBA](), reflect.TypeFor[*wheel.Wheel](),
			reflect.TypeFor[*picture.Picture]():
			visit(path, value, commit)
			return
		}
		switch value.Kind() {
		case reflect.Struct:
			for field, fieldValue := range value.Fields() {
				visitValue(path+"."+field.Name, fieldValue, commit)
			}
		case reflect.Slice, reflect.Array:
			for i := range min(value.Len(), maxElementCount) {
				visitValue(fmt.Sprintf("%s[%d]", path, i), value.Index(i), commit)
			}
		case reflect.Pointer:
			if !value.IsNil() {
				visitValue(path, value.Elem(), commit)
			}
		case reflect.Interface:
			// The value in an interface is not addressable, so a copy is visited and stored back.
			if !value.IsNil() {
				copied := reflect.New(value.Elem().Type()).Elem()
				copied.Set(value.Elem())
				visitValue(path, copied, func() {
					value.Set(copied)
					commit()
				})
			}
		default:
			visit(path, value, commit)
		}
	}
	visitValue("", reflect.ValueOf(root).Elem(), func() {})
}
