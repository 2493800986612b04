//go:build conformance && linux

package conformance

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"

	"golang.org/x/sys/unix"
)

// isolatedVariable marks the copy of the process that runs without a network.
const isolatedVariable = "SKILLLINT_CONFORMANCE_ISOLATED"

// Main installs the hosts, then calls run in a copy of this process that has no
// network, and returns the exit status.
func Main(run func() int) int {
	var err error
	if os.Getenv(isolatedVariable) == "" {
		err = installAndRestart()
	} else if err = raiseLoopback(); err == nil {
		return run()
	}
	if exit, ok := err.(*exec.ExitError); ok { //nolint:errorlint // A wrapped one is npm's, not the copy's.
		return exit.ExitCode()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "conformance:", err)
		return 2
	}
	return 0
}

func installAndRestart() error {
	if err := checkNode(); err != nil {
		return err
	}
	for _, id := range Hosts {
		if err := install(id); err != nil {
			return err
		}
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	child := exec.Command(self, os.Args[1:]...)
	child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
	child.Env = append(os.Environ(), isolatedVariable+"=1")
	child.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET}
	if os.Geteuid() != 0 {
		child.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		child.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		child.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	return child.Run()
}

// raiseLoopback starts the one device of a new network namespace.
func raiseLoopback() error {
	if addresses, err := net.InterfaceAddrs(); err != nil || len(addresses) > 0 {
		return errors.Join(err, errors.New("the network is still reachable; unset "+isolatedVariable))
	}
	socket, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM, 0)
	if err != nil {
		return err
	}
	defer unix.Close(socket)
	request, err := unix.NewIfreq("lo")
	if err != nil {
		return err
	}
	request.SetUint16(unix.IFF_UP)
	return unix.IoctlIfreq(socket, unix.SIOCSIFFLAGS, request)
}
