#define KEEP __attribute__((noipa))

volatile int sink;

KEEP void over(int a) { sink = a; }
KEEP void over(void (*)(int)) { sink = 1; }
KEEP void hover(int a) { sink = a; }
template <class T> KEEP void generic(T a) { sink = a; }
template void generic(long);
KEEP __attribute__((abi_tag("v2"))) void tagged() { sink = 2; }

namespace disk {
struct Queue {
    int size() const;
    void operator()(int);
};
KEEP int Queue::size() const { return sink; }
KEEP void Queue::operator()(int a) { sink = a; }
}

extern "C" void _start() { sink = 3; }
