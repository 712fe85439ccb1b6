// Package driver serves calls of a Go solution. The protocol is in `protocol.rs`.
//
// It is a package apart, so that it starts before the solution's globals and shares no name with them.
package driver

import (
	"bufio"
	"fmt"
	"os"
	"reflect"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

const maxAnswerBytes = 4 << 20

// Solution gives every result of one copy of the user's function.
type Solution func(begin, end string, words []string) []any

var requests, replies *os.File

func init() {
	requests = must(os.Open(os.Args[1]))
	replies = must(os.OpenFile(os.Args[2], os.O_WRONLY|os.O_CREATE, 0o600))
	// This makes them block. A thread left in Go's poller would hide a deadlock from the runtime.
	_, _ = requests.Fd(), replies.Fd()
	// Each collection scans the stack, so a larger one would turn endless recursion into a timeout.
	debug.SetMaxStack(must(strconv.Atoi(os.Args[3])) / 8)
	os.Args = os.Args[:1]
	reply(fmt.Sprint("hello ", os.Getpid()))
}

// Serve answers each request with the copy that it names.
func Serve(copies map[int]Solution) {
	reply("ready")
	lines := bufio.NewReaderSize(requests, 1<<16)
	for {
		request, err := lines.ReadString('\n')
		if err != nil || request == "\n" {
			return
		}
		words := strings.Fields(request)
		settings := strings.Split(words[0], ",")
		begin(settings[1:], must(strconv.Atoi(words[1])))
		line := call(copies[must(strconv.Atoi(settings[0]))], words[2], words[3], words[4:])
		if words[1] != "0" {
			fmt.Printf("\x1dcounts %s\x1c", strings.Trim(fmt.Sprint(counts), "[]"))
		}
		reply(line)
	}
}

// Results gathers what a function returns, however many values that is.
func Results(values ...any) []any { return values }

// Set makes the words the keys of a map.
func Set[V any](words []string, value V) map[string]V {
	set := make(map[string]V, len(words))
	for _, word := range words {
		set[word] = value
	}
	return set
}

func call(solve Solution, begin, end string, words []string) (line string) {
	defer func() {
		if cause := recover(); stepsLeft < 0 {
			line = "exhausted"
		} else if line == "" {
			line = fmt.Sprintf("thrown panic: %.1000v\n\n%s", cause, debug.Stack())
		}
	}()
	started := time.Now()
	results := solve(begin, end, words)
	return fmt.Sprintf("answer %d %s", time.Since(started).Nanoseconds(), describe(results))
}

func describe(results []any) string {
	if len(results) > 1 {
		return fmt.Sprint(len(results), " values")
	}
	if len(results) == 0 || results[0] == nil {
		return "nothing"
	}
	value := reflect.ValueOf(results[0])
	switch {
	case value.CanInt():
		return fmt.Sprint(value.Int())
	case value.CanUint():
		return fmt.Sprint(value.Uint())
	case value.Kind() == reflect.String:
		return fmt.Sprintf("%.60q (type %s)", value.String(), value.Type())
	case value.CanFloat() || value.Kind() == reflect.Bool:
		return fmt.Sprintf("%v (type %s)", value, value.Type())
	case !holdsWords(value.Type(), 2):
		return fmt.Sprint("a value of type ", value.Type())
	}
	if json := appendJSON(nil, value); len(json) <= maxAnswerBytes {
		return string(json)
	}
	return "enormous"
}

func holdsWords(list reflect.Type, depth int) bool {
	if depth == 0 || list.Kind() != reflect.Slice {
		return false
	}
	return list.Elem().Kind() == reflect.String || holdsWords(list.Elem(), depth-1)
}

// It gives up soon after the limit.
func appendJSON(json []byte, value reflect.Value) []byte {
	if value.Kind() == reflect.String {
		json = append(json, '"')
		for _, c := range value.String() {
			if len(json) > maxAnswerBytes {
				break
			} else if c < ' ' || c == '"' || c == '\\' {
				json = fmt.Appendf(json, `\u%04x`, c)
			} else {
				json = append(json, string(c)...)
			}
		}
		return append(json, '"')
	}
	json = append(json, '[')
	for i := 0; i < value.Len() && len(json) <= maxAnswerBytes; i++ {
		if i > 0 {
			json = append(json, ',')
		}
		json = appendJSON(json, value.Index(i))
	}
	return append(json, ']')
}

func reply(line string) {
	must(replies.WriteString(strings.ReplaceAll(line, "\n", "\x1e") + "\n"))
}

func must[T any](value T, err error) T {
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	return value
}
