//! libpfm4, loaded at run time so that the workspace builds without it.

use std::ffi::{CStr, c_char, c_int};
use std::{env, ptr};

use anyhow::{Context, Result, ensure};
use libloading::Library;

const PFM_SUCCESS: c_int = 0;
const PFM_OS_NONE: c_int = 0;
const PFM_PLM0: c_int = 1;
const PFM_PLM3: c_int = 8;

/// `pfm_pmu_encode_arg_t`.
#[repr(C)]
struct Encoding {
    codes: *mut u64,
    fstr: *mut *mut c_char,
    size: usize,
    count: c_int,
    idx: c_int,
}

type Initialize = unsafe extern "C" fn() -> c_int;
type Encode = unsafe extern "C" fn(*const c_char, c_int, c_int, *mut Encoding) -> c_int;

pub struct Libpfm {
    encode: Encode,
    /// Keeps `encode` in memory.
    _library: Library,
}

impl Libpfm {
    /// Call it before any thread is started.
    pub fn load() -> Result<Self> {
        // SAFETY: no other thread reads the environment, and the types are those of pfmlib.h.
        unsafe {
            // Without this it encodes only for the host's own CPU.
            env::set_var("LIBPFM_ENCODE_INACTIVE", "1");
            let library = Library::new("libpfm.so.4").context("libpfm4 is needed")?;
            let status = library.get::<Initialize>(b"pfm_initialize")?();
            ensure!(status == PFM_SUCCESS, "pfm_initialize gave {status}");
            Ok(Self {
                encode: *library.get(b"pfm_get_os_event_encoding")?,
                _library: library,
            })
        }
    }

    /// Encodes `event` into a buffer of ours, which is libpfm's quickest way, and says whether it could.
    pub fn encode(&self, event: &CStr) -> bool {
        let mut codes = [0; 4];
        let mut encoding = Encoding {
            codes: codes.as_mut_ptr(),
            fstr: ptr::null_mut(),
            size: size_of::<Encoding>(),
            count: codes.len() as c_int,
            idx: 0,
        };
        let levels = PFM_PLM0 | PFM_PLM3;
        // SAFETY: `event` ends with a null, and `codes` has the room that `count` says.
        unsafe { (self.encode)(event.as_ptr(), levels, PFM_OS_NONE, &mut encoding) == PFM_SUCCESS }
    }
}
