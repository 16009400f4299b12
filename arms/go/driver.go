// Makes the calls in calls.json, from the one that the first argument numbers.
package main

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"

	"solution"
)

// Type is one of the task's types.
type Type struct {
	Kind   string
	Items  []Type
	Fields map[string]Type
}

func main() {
	var given struct {
		Token     string
		Functions map[string]struct{ Returns Type }
		Calls     []struct {
			Function string
			Args     []any
		}
	}
	content, _ := os.ReadFile("calls.json")
	if err := json.Unmarshal(content, &given); err != nil {
		panic(err)
	}
	// Well under the limit on memory, so that endless recursion is named as such.
	debug.SetMaxStack(64 << 20)
	out := os.Stdout
	start, _ := strconv.Atoi(os.Args[1])
	for _, call := range given.Calls[start:] {
		function := reflect.ValueOf(solution.ColdpassFunctions[call.Function])
		kind, text := answer(function, call.Args, given.Functions[call.Function].Returns)
		if kind != "value" {
			text = quote(text)
		}
		fmt.Fprintf(out, "\n%s {%q: %s}\n", given.Token, kind, text)
	}
}

// answer keeps in `kind` what a panic would mean at that point. Only one within the call is a rejection.
func answer(function reflect.Value, args []any, returns Type) (kind, text string) {
	var plain []any
	finished := false
	defer func() {
		cause := recover()
		switch {
		case finished:
		case kind == "crash":
			text = "The function does not take the parameters that were given."
		case kind == "error":
			text = fmt.Sprintf("panic: %v%s", cause, place())
		case len(plain) == 0:
			text = "nothing"
		default:
			text = strings.TrimSuffix(fmt.Sprintf(strings.Repeat("%#v, ", len(plain)), plain...), ", ")
		}
	}()

	kind = "crash"
	signature := function.Type()
	need(signature.NumIn() == len(args))
	values := make([]reflect.Value, len(args))
	for at, arg := range args {
		values[at] = reflect.New(signature.In(at)).Elem()
		fill(values[at], arg)
	}

	kind = "error"
	if signature.IsVariadic() {
		values = function.CallSlice(values)
	} else {
		values = function.Call(values)
	}

	kind = "other"
	if last := len(values) - 1; last >= 0 && signature.Out(last) == reflect.TypeOf((*error)(nil)).Elem() {
		if !values[last].IsNil() {
			finished = true
			return "error", fmt.Sprint("error: ", values[last].Interface())
		}
		values = values[:last]
	}
	for _, value := range values {
		plain = append(plain, value.Interface())
	}
	if len(values) == 1 {
		text = encode(values[0], returns)
	} else {
		need(returns.Kind == "tuple")
		text = encode(reflect.ValueOf(plain), returns)
	}
	finished = true
	return "value", text
}

// place is the candidate's innermost line in a panic.
func place() string {
	callers := make([]uintptr, 100)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for {
		frame, more := frames.Next()
		if strings.HasPrefix(frame.Function, "solution.") {
			return fmt.Sprintf("\n\t%s:%d", frame.File, frame.Line)
		}
		if !more {
			return ""
		}
	}
}

func need(fits bool) {
	if !fits {
		panic("another type")
	}
}

// field finds `unit_id` as UnitId, UnitID or unitID.
func field(record reflect.Value, name string) reflect.Value {
	return record.FieldByNameFunc(func(own string) bool {
		return strings.EqualFold(strings.ReplaceAll(own, "_", ""), strings.ReplaceAll(name, "_", ""))
	})
}

// fill puts an argument into the candidate's own type, and panics if it does not fit.
func fill(target reflect.Value, data any) {
	target = reflect.NewAt(target.Type(), unsafe.Pointer(target.UnsafeAddr())).Elem() // Also if unexported.
	kind := target.Kind()
	if kind == reflect.Pointer && data != nil {
		target.Set(reflect.New(target.Type().Elem()))
		fill(target.Elem(), data)
		return
	}
	switch data := data.(type) {
	case nil:
		need(target.IsNil())
	case bool:
		target.SetBool(data)
	case string:
		target.SetString(data)
	case float64:
		number := reflect.ValueOf(data).Convert(target.Type())
		need(number.Convert(reflect.TypeOf(data)).Float() == data)
		target.Set(number)
	case []any:
		if kind == reflect.Slice {
			target.Set(reflect.MakeSlice(target.Type(), len(data), len(data)))
		}
		parts := members(target)
		need(len(parts) == len(data))
		for at, part := range parts {
			fill(part, data[at])
		}
	case map[string]any:
		if kind == reflect.Struct {
			for name, item := range data {
				fill(field(target, name), item)
			}
			return
		}
		target.Set(reflect.MakeMap(target.Type()))
		for key, item := range data {
			value := reflect.New(target.Type().Elem()).Elem()
			fill(value, item)
			target.SetMapIndex(reflect.ValueOf(key).Convert(target.Type().Key()), value)
		}
	}
}

// members are those of a slice or an array, or the fields of a struct that stands for a tuple.
func members(value reflect.Value) (parts []reflect.Value) {
	count, member := value.Len, value.Index
	if value.Kind() == reflect.Struct {
		count, member = value.NumField, value.Field
	}
	for at := 0; at < count(); at++ {
		parts = append(parts, member(at))
	}
	return parts
}

// encode writes JSON, and panics on what is not plain data. A nil slice or map is an empty one, as it is to Go.
func encode(value reflect.Value, wanted Type) string {
	kind := value.Kind()
	if kind == reflect.Pointer || kind == reflect.Interface {
		if value.IsNil() {
			return "null"
		}
		return encode(value.Elem(), wanted)
	}
	if wanted.Kind == "optional" {
		if (kind == reflect.Slice || kind == reflect.Map) && value.IsNil() {
			return "null"
		}
		wanted = wanted.Items[0]
	}
	var parts []string
	switch {
	case kind == reflect.Bool:
		return strconv.FormatBool(value.Bool())
	case kind == reflect.String:
		need(utf8.ValidString(value.String()))
		return quote(value.String())
	case value.CanInt():
		return strconv.FormatInt(value.Int(), 10)
	case value.CanUint():
		return strconv.FormatUint(value.Uint(), 10)
	case value.CanFloat():
		if math.IsNaN(value.Float()) || math.IsInf(value.Float(), 0) {
			return strings.NewReplacer("+", "", "Inf", "Infinity").Replace(fmt.Sprint(value.Float()))
		}
		text, _ := json.Marshal(value.Float())
		return string(text)
	case wanted.Kind == "list" || wanted.Kind == "tuple":
		need(kind != reflect.Struct || wanted.Kind == "tuple")
		for at, member := range members(value) {
			parts = append(parts, encode(member, wanted.Items[at%len(wanted.Items)]))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case wanted.Kind == "map":
		for _, key := range value.MapKeys() {
			need(key.Kind() == reflect.String)
			parts = append(parts, encode(key, Type{})+":"+encode(value.MapIndex(key), wanted.Items[0]))
		}
	default:
		need(wanted.Kind == "record")
		for name, inner := range wanted.Fields {
			parts = append(parts, quote(name)+":"+encode(field(value, name), inner))
		}
	}
	sort.Strings(parts) // Go walks a map in a random order.
	return "{" + strings.Join(parts, ",") + "}"
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}
