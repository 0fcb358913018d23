package main

// #include "bridge.h"
import "C"

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/gridnav/gridnav/capi/internal/fpmode"
	"github.com/gridnav/gridnav/internal/enum"
	"github.com/gridnav/gridnav/nav"
)

var errShortBuffer = errors.New("the buffer is too short for the count that the call gave")

// A refusal is the panic with which a check of an argument ends its call. Checks
// come before any change, so this leaves nothing half done.
type refusal struct{ error }

func refuse(kind error, format string, args ...any) {
	panic(refusal{fmt.Errorf("%w: %s", kind, fmt.Sprintf(format, args...))})
}

// guard runs the body of an export. It lets no panic reach the host.
func guard(body func() error) (code C.gn_error) {
	host, finished := fpmode.Enter(), false
	defer func() {
		if !finished {
			code = report(panicError(recover()))
		}
		host.Restore()
	}()
	if err := body(); err != nil {
		code = report(err)
	}
	finished = true
	return code
}

func panicError(value any) error {
	if r, ok := value.(refusal); ok {
		return r.error
	}
	return fmt.Errorf("internal error: %v", value)
}

// report keeps an error's text for gn_last_error, and returns its code.
func report(err error) C.gn_error {
	message := (*[C.MESSAGE_SIZE]byte)(unsafe.Pointer(C.gridnav_message()))
	message[copy(message[:len(message)-1], err.Error())] = 0
	switch {
	case errors.Is(err, errShortBuffer):
		return C.GN_ERR_SHORT_BUFFER
	case errors.Is(err, nav.ErrStaleHandle):
		return C.GN_ERR_STALE_HANDLE
	case errors.Is(err, nav.ErrInvalid):
		return C.GN_ERR_INVALID
	case errors.Is(err, nav.ErrOutOfBounds):
		return C.GN_ERR_OUT_OF_BOUNDS
	case errors.Is(err, nav.ErrTooLarge):
		return C.GN_ERR_TOO_LARGE
	}
	return C.GN_ERR_INTERNAL
}

//export gn_last_error
func gn_last_error() *C.const_char { return C.gridnav_message() }

// firstError is the outcome of a call that takes each item of an array on its own.
type firstError struct{ err error }

func (f *firstError) note(array string, i int, err error) {
	if err != nil && f.err == nil {
		f.err = fmt.Errorf("%s[%d]: %w", array, i, err)
	}
}

type errorCode uint8

func (c errorCode) String() string {
	return enum.Name(c, "ok", "invalid", "out_of_bounds", "too_large", "stale_handle", "short_buffer", "internal")
}
