#!/bin/sh
# Cargo's runner: qemu.sh MACHINE KERNEL [--flamegraph] [QEMU OPTION...]
machine=$1 kernel=$2
shift 2

if [ "$1" = --flamegraph ]; then
    shift
    command -v barepmu >/dev/null || {
        echo "the flame graph needs the barepmu command: README.md says how to install it" >&2
        exit 2
    }
    "$0" "$machine" "$kernel" "$@" >serial.log || {
        tail serial.log >&2
        exit 1
    }
    exec barepmu report --elf "$kernel" --flamegraph flamegraph.svg serial.log
fi

# With -icount, time advances by one nanosecond for each instruction, so runs repeat exactly.
# KVM does not allow it.
case " $* " in
*" -enable-kvm "* | *" --enable-kvm "* | *accel[\ =]kvm* | *"-icount "*) ;;
*) set -- -icount shift=0 "$@" ;;
esac

case $machine in
x86_64)
    set -- qemu-system-x86_64 -device isa-debug-exit,iobase=0xf4,iosize=4 "$@"
    success=33 # A triple fault gives 0, and QEMU's own errors give 1.
    ;;
power9)
    set -- qemu-system-ppc64 -cpu power9 -m 512M -action panic=exit-failure \
        -M pseries,x-vof=on,cap-cfpc=broken,cap-sbbc=broken,cap-ibs=broken,cap-ccf-assist=off "$@"
    success=0
    ;;
riscv64)
    # The id tells the library that the hart is QEMU's.
    set -- qemu-system-riscv64 -M virt -cpu rv64,marchid=42,sscofpmf=on "$@"
    success=0
    ;;
aarch64)
    set -- qemu-system-aarch64 -M virt -cpu cortex-a53 -semihosting "$@"
    success=0
    ;;
*)
    echo "there is no machine '$machine': choose x86_64, aarch64, riscv64 or power9" >&2
    exit 2
    ;;
esac

timeout --foreground --kill-after=5 60 "$@" -kernel "$kernel" \
    -nodefaults -nic none -display none -serial stdio -no-reboot </dev/null
status=$?
[ $status -eq $success ] && exit 0
echo "the kernel did not report success: status $status (124 is the time limit)" >&2
exit 1
