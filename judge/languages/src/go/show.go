package driver

import (
	"container/list"
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

const (
	mostCharactersShown = 2000
	mostDepthShown      = 4
)

// Show prints a variable of an instrumented copy, as `tracing/value.rs` reads it.
func Show(number int, value any) {
	if linked, isList := value.(*list.List); isList && linked != nil {
		var items []any
		for element := linked.Front(); element != nil; element = element.Next() {
			items = append(items, element.Value)
		}
		value = items
	}
	text := printed(reflect.ValueOf(value), 0)
	if len(text) > mostCharactersShown {
		text = text[:mostCharactersShown] + "…"
	}
	fmt.Printf("\x1d%d %s\x1c", number, text)
}

func printed(value reflect.Value, depth int) string {
	if !value.IsValid() || depth > mostDepthShown {
		return "?"
	}
	var items []string
	switch value.Kind() {
	case reflect.String:
		return strconv.Quote(value.String())
	case reflect.Interface, reflect.Pointer:
		return printed(value.Elem(), depth)
	case reflect.Slice, reflect.Array:
		for index := 0; index < value.Len() && index < mostCharactersShown; index++ {
			items = append(items, printed(value.Index(index), depth+1))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case reflect.Map:
		for entry := value.MapRange(); entry.Next() && len(items) < mostCharactersShown; {
			item := printed(entry.Key(), depth+1) + ": " + printed(entry.Value(), depth+1)
			items = append(items, strings.TrimSuffix(item, ": ()"))
		}
		return "{" + strings.Join(items, ", ") + "}"
	case reflect.Struct:
		for index := 0; index < value.NumField(); index++ {
			items = append(items, printed(value.Field(index), depth+1))
		}
		return "(" + strings.Join(items, ", ") + ")"
	case reflect.Func, reflect.Chan:
		return "?"
	default:
		return fmt.Sprint(value)
	}
}
