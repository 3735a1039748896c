//! The firmware's console, timer and files.

use core::{fmt, ptr};

use r_efi::efi::{self, Guid, Handle, Status};
use r_efi::protocols::{file, loaded_image, simple_file_system};

#[derive(Clone, Copy)]
pub struct Firmware {
    image: Handle,
    system: &'static efi::SystemTable,
    boot: &'static efi::BootServices,
}

fn checked(status: Status) -> Result<(), Status> {
    if status.is_error() {
        Err(status)
    } else {
        Ok(())
    }
}

impl Firmware {
    /// # Safety
    ///
    /// They are the application's arguments, and boot services last as long as the value.
    pub unsafe fn new(image: Handle, system: *mut efi::SystemTable) -> Self {
        // SAFETY: the caller's promise.
        let (system, boot) = unsafe { (&*system, &*(*system).boot_services) };
        Self {
            image,
            system,
            boot,
        }
    }

    /// Has `on_tick` called a hundred times a second, or as often as the firmware can.
    pub fn start_timer(self, on_tick: efi::EventNotify) -> Result<Timer, Status> {
        /// In units of 100 ns.
        const PERIOD: u64 = 100_000;

        let (kind, mut event) = (efi::EVT_TIMER | efi::EVT_NOTIFY_SIGNAL, ptr::null_mut());
        let (create, level) = (self.boot.create_event, efi::TPL_CALLBACK);
        // SAFETY: the arguments are as the specification has them, and `Timer` closes the event.
        unsafe {
            checked(create(
                kind,
                level,
                Some(on_tick),
                ptr::null_mut(),
                &mut event,
            ))?;
            let timer = Timer(self, event);
            checked((self.boot.set_timer)(event, efi::TIMER_PERIODIC, PERIOD)).map(|()| timer)
        }
    }

    /// Writes `barepmu.txt`, on the volume that the application came from.
    pub fn save(self, text: &str) -> Result<(), Status> {
        const WRITE: u64 = file::MODE_READ | file::MODE_WRITE;

        let mut name = b"barepmu.txt\0".map(u16::from);
        let (mut root, mut report) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: each pointer is used only after the call that gave it has succeeded.
        unsafe {
            let image: *mut loaded_image::Protocol =
                self.protocol(self.image, loaded_image::PROTOCOL_GUID)?;
            let volume: *mut simple_file_system::Protocol =
                self.protocol((*image).device_handle, simple_file_system::PROTOCOL_GUID)?;
            checked(((*volume).open_volume)(volume, &mut root))?;
            let (open, name) = ((*root).open, name.as_mut_ptr());
            // An older report may be longer, and opening it would keep its end.
            if checked(open(root, &mut report, name, WRITE, 0)).is_ok() {
                ((*report).delete)(report);
            }
            let opened = checked(open(root, &mut report, name, WRITE | file::MODE_CREATE, 0));
            ((*root).close)(root);
            opened?;
            let written =
                ((*report).write)(report, &mut text.len(), text.as_ptr().cast_mut().cast());
            checked(written).and(checked(((*report).close)(report)))
        }
    }

    fn protocol<T>(self, handle: Handle, mut guid: Guid) -> Result<*mut T, Status> {
        let mut protocol = ptr::null_mut();
        // SAFETY: the firmware checks the handle, and the pointers are to locals.
        checked(unsafe { (self.boot.handle_protocol)(handle, &mut guid, &mut protocol) })?;
        Ok(protocol.cast())
    }

    pub fn wait_for_key(self) {
        let input = self.system.con_in;
        // SAFETY: the system table's console is valid, and the other pointers are to locals.
        unsafe {
            // The firmware would otherwise reset the PC after five minutes.
            (self.boot.set_watchdog_timer)(0, 0, 0, ptr::null_mut());
            ((*input).reset)(input, false.into());
            let mut event = (*input).wait_for_key;
            (self.boot.wait_for_event)(1, &mut event, &mut 0);
        }
    }

    pub fn switch_off(self) {
        // SAFETY: the report's file has been closed, and nothing else was opened.
        unsafe {
            let reset = (*self.system.runtime_services).reset_system;
            reset(efi::RESET_SHUTDOWN, Status::SUCCESS, 0, ptr::null_mut());
        }
    }
}

/// A periodic event, which ends when this is dropped.
pub struct Timer(Firmware, efi::Event);

impl Drop for Timer {
    fn drop(&mut self) {
        // SAFETY: the event is ours, and is not used again.
        unsafe { (self.0.boot.close_event)(self.1) };
    }
}

/// The screen, and a copy of what has been printed there.
pub struct Console {
    firmware: Firmware,
    text: heapless::String<8192>,
}

impl Console {
    pub fn new(firmware: Firmware) -> Self {
        let text = heapless::String::new();
        Self { firmware, text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    fn put(&mut self, letter: char) {
        let output = self.firmware.system.con_out;
        let mut string = [u16::try_from(letter).unwrap_or(b'?'.into()), 0];
        // SAFETY: the system table's console is valid, and the string ends with a zero.
        unsafe { ((*output).output_string)(output, string.as_mut_ptr()) };
        // The longest report takes half of the room.
        let _ = self.text.push(letter);
    }
}

impl fmt::Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            if letter == '\n' {
                self.put('\r');
            }
            self.put(letter);
        }
        Ok(())
    }
}
