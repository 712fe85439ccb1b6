// Package driver serves calls of a Go solution. The protocol is in `protocol.rs`.
//
// It is a package apart, so that it starts before the solution's globals and shares no name with them.
package driver

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"os"
	"reflect"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

const (
	maxAnswerBytes = 4 << 20
	shownFrames    = 6
	// Set for the process that runs the solution.
	servingVariable = "LADDER_GO_SERVES"
	repliesAreInput = "on-standard-input"
)

var requests, replies *os.File

// A file that nothing refers to is closed.
var standardError = os.Stderr

func init() {
	if os.Getenv(servingVariable) == "" {
		os.Exit(supervise())
	}
	requests = must(os.Open(os.Args[1]))
	if os.Getenv(servingVariable) == repliesAreInput {
		replies, os.Stdin = os.Stdin, must(os.Open(os.DevNull))
	} else {
		replies = openReplies()
	}
	// Each collection scans the stack, so a larger one would turn endless recursion into a timeout.
	debug.SetMaxStack(must(strconv.Atoi(os.Args[3])) / 8)
	os.Args = os.Args[:1]
	// Standard error is left to the runtime's last words.
	os.Stderr = os.Stdout
	log.SetOutput(os.Stdout)
	reply(fmt.Sprint("hello ", os.Getpid()))
}

// A program cannot recover from a stack overflow or a failed allocation, and the runtime's account
// of one is too long to pass as prints. So this process runs a copy of itself, and reads that account.
func supervise() int {
	reader, writer, err := os.Pipe()
	must(reader, err)
	replies = openReplies()
	serving, input := "1", os.Stdin
	// On Windows the channel can be opened only once, and a child gets only three files.
	if runtime.GOOS == "windows" {
		serving, input = repliesAreInput, replies
	}
	child := must(os.StartProcess(must(os.Executable()), os.Args, &os.ProcAttr{
		Env:   append([]string{servingVariable + "=" + serving}, os.Environ()...),
		Files: []*os.File{input, os.Stdout, writer},
	}))
	writer.Close()
	lastWords := string(must(io.ReadAll(io.LimitReader(reader, 1<<20))))
	reader.Close()
	state := must(child.Wait())

	cause := regexp.MustCompile(`(?m)^(panic|fatal error): .*`).FindString(lastWords)
	if cause == "" && state.Exited() {
		return state.ExitCode()
	}
	switch {
	case cause == "":
		reply("fatal killed by " + state.String())
	case regexp.MustCompile(`^fatal.*(out of memory|cannot allocate)`).MatchString(cause):
		reply("memory")
	case cause == "fatal error: stack overflow":
		// The innermost call had not begun, so its place is only its function's first line.
		reply("overflow " + cause + frames(strings.Replace(lastWords, "\nmain.", "\n", 1)))
	default:
		reply("fatal " + cause + frames(lastWords))
	}
	return 1
}

// Serve calls solve for each request. What solve returns is every result of the solution.
func Serve(solve func(begin, end string, words []string) []any) {
	defer runtime.KeepAlive(standardError)
	reply("ready")
	lines := bufio.NewReaderSize(requests, 1<<16)
	for {
		request, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		words := strings.Fields(request)
		reply(call(solve, words[0], words[1], words[2:]))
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

// Print stands in for the built-in print, which writes to standard error.
func Print(values ...any) {
	for _, value := range values {
		fmt.Print(value)
	}
}

// Println stands in for the built-in println.
func Println(values ...any) { fmt.Println(values...) }

func call(solve func(string, string, []string) []any, begin, end string, words []string) (line string) {
	defer func() {
		if cause := recover(); line == "" {
			line = fmt.Sprintf("thrown panic: %.1000v%s", cause, frames(string(debug.Stack())))
		}
	}()
	started := time.Now()
	results := solve(begin, end, words)
	return fmt.Sprintf("answer %d %s", time.Since(started).Nanoseconds(), describe(results))
}

// The places in the user's file that a traceback names, innermost first. Only that file has
// functions in package main, apart from main itself.
func frames(traceback string) string {
	frame := regexp.MustCompile(`(?m)^main\.(.*)\(.*\)\n\t.*:(\d+)`)
	places := ""
	for _, found := range frame.FindAllStringSubmatch(traceback, -1) {
		place := fmt.Sprintf("\n    at ladder_solution.go:%s in %s", found[2], found[1])
		isOurs := found[1] == "main" || strings.HasPrefix(found[1], "main.")
		if !isOurs && !strings.Contains(places, place) && strings.Count(places, "\n") < shownFrames {
			places += place
		}
	}
	return places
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

func openReplies() *os.File {
	return must(os.OpenFile(os.Args[2], os.O_WRONLY|os.O_CREATE, 0o600))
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
