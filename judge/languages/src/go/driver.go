// Package driver serves calls of a Go solution. The protocol is in `protocol.rs`.
//
// Before the protocol's arguments comes the name of the user's file. It is a package apart, so that
// it starts before the solution's globals and shares no name with them.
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
	// Set for the process that runs the solution.
	servingVariable = "LADDER_GO_SERVES"
	repliesAreInput = "on-standard-input"
)

// Solution gives every result of one copy of the user's function.
type Solution func(begin, end string, words []string) []any

var requests, replies *os.File

var sourceName = strings.ReplaceAll(os.Args[1], `\`, "/")

// How many passes of loops the current call may still make.
var stepsLeft = 1 << 30

// A file that nothing refers to is closed.
var standardError = os.Stderr

func init() {
	if os.Getenv(servingVariable) == "" {
		os.Exit(supervise())
	}
	requests = must(os.Open(os.Args[2]))
	if os.Getenv(servingVariable) == repliesAreInput {
		replies, os.Stdin = os.Stdin, must(os.Open(os.DevNull))
	} else {
		replies = openReplies()
	}
	// Each collection scans the stack, so a larger one would turn endless recursion into a timeout.
	debug.SetMaxStack(must(strconv.Atoi(os.Args[4])) / 8)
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
		reply("overflow " + cause + frames(lastWords))
	default:
		reply("fatal " + cause + frames(lastWords))
	}
	return 1
}

// Serve answers each request with the copy that it names.
func Serve(copies map[int]Solution) {
	defer runtime.KeepAlive(standardError)
	reply("ready")
	lines := bufio.NewReaderSize(requests, 1<<16)
	for {
		request, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		words := strings.Fields(request)
		stepsLeft = must(strconv.Atoi(words[1]))
		reply(call(copies[must(strconv.Atoi(words[0]))], words[2], words[3], words[4:]))
	}
}

// Step is called by an edited copy at each pass of a loop.
func Step() {
	if stepsLeft--; stepsLeft < 0 {
		panic("too many steps")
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

func call(solve Solution, begin, end string, words []string) (line string) {
	defer func() {
		if cause := recover(); stepsLeft < 0 {
			line = "exhausted"
		} else if line == "" {
			line = fmt.Sprintf("thrown panic: %.1000v%s", cause, frames(string(debug.Stack())))
		}
	}()
	started := time.Now()
	results := solve(begin, end, words)
	return fmt.Sprintf("answer %d %s", time.Since(started).Nanoseconds(), describe(results))
}

var frame = regexp.MustCompile(`(?m)^main\.(.*)\(.*\)\n\t(.*):(\d+)`)

// The places in the user's file that a traceback names, innermost first. A library's code that was
// inlined has the name of the user's function, so only the file tells them apart.
func frames(traceback string) string {
	places := ""
	for _, found := range frame.FindAllStringSubmatch(traceback, -1) {
		if strings.HasSuffix(found[2], sourceName) {
			places += fmt.Sprintf("\x1f%s %s", found[3], found[1])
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
	return must(os.OpenFile(os.Args[3], os.O_WRONLY|os.O_CREATE, 0o600))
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
