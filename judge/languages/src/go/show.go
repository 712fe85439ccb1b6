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
	mostBytesTraced     = 512 << 10
)

// What the current call has left, the arms of its switches that are on, and its arrivals at each place.
var (
	stepsLeft, roomInTrace = 1 << 30, 0
	armsOn, counts         []int
)

func begin(arms []string, steps int) {
	stepsLeft, roomInTrace, armsOn, counts = steps, mostBytesTraced, nil, nil
	for _, arm := range arms {
		armsOn = append(armsOn, must(strconv.Atoi(arm)))
	}
}

// Step counts a copy's arrival at a place.
func Step(place int) {
	for len(counts) <= place {
		counts = append(counts, 0)
	}
	counts[place]++
	if place == 0 {
		if stepsLeft--; stepsLeft < 0 {
			panic("too many steps")
		}
	}
}

// IsOn says whether any of these arms is on.
func IsOn(first, last int) bool {
	for _, arm := range armsOn {
		if first <= arm && arm <= last {
			return true
		}
	}
	return false
}

// Show prints a variable of the traced copy, as `tracing/value.rs` reads it.
func Show(number int, value any) {
	Step(number)
	if roomInTrace <= 0 {
		return
	}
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
	written, _ := fmt.Printf("\x1d%d %s\x1c", number, text)
	roomInTrace -= written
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
