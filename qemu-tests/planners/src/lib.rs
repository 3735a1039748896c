//! What the three images share.

#![no_std]

mod rig {
    ::rig::scenarios![boot_initialises_memory];

    fn boot_initialises_memory() {
        use core::sync::atomic::{AtomicU32, Ordering::Relaxed};
        static DATA: AtomicU32 = AtomicU32::new(0x1234_5678);
        assert_eq!(core::hint::black_box(&DATA).load(Relaxed), 0x1234_5678);
    }
}
