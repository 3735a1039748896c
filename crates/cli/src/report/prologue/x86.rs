//! Whether RBP is the function's own frame pointer, and if not, what is on top of the stack.
//!
//! Compilers put other instructions among those of the prologue and the epilogue, move both off a
//! function's quick exits, and send its unlikely paths far away. So the code is decoded and followed.

use foldhash::{HashMap, HashSet};
use iced_x86::{Decoder, DecoderOptions, FlowControl, Instruction, Mnemonic, OpKind, Register};
use object::Architecture;

use super::{LOOK_AHEAD, ReturnAddress};
use crate::report::binary::Binary;
use crate::report::spelling::is_cold_part;
use crate::report::symbols::Function;

pub fn return_address(binary: &Binary, function: &Function, address: u64) -> Option<ReturnAddress> {
    let behind = look_behind(binary, function, address)?;
    let framed = behind.may_have_frame
        && has_frame_ahead(binary, address).unwrap_or(behind.state == State::Framed);
    Some(match behind.state {
        _ if framed => ReturnAddress::Chain,
        State::Pushed(1..) => ReturnAddress::Buried,
        _ => ReturnAddress::Frameless,
    })
}

pub fn lacks_frame_pointer(binary: &Binary, function: &Function) -> bool {
    !is_cold_part(&function.symbol)
        && instructions(binary, function)
            .is_some_and(|mut all| all.all(|it| step(&it) != Step::SetUp))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// No frame, and this many bytes lie on top of the return address.
    Pushed(i64),
    /// No frame, and RBP alone lies on top of it. The sampler looks under that.
    PushedFramePointer,
    /// No frame, and the stack pointer is not known.
    Adrift,
    Framed,
}

/// What an instruction does to the frame.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    PushFramePointer,
    SetUp,
    PopFramePointer,
    /// `leave`, or a load of RBP.
    TakeDown,
    /// Lowers the stack pointer by this many bytes.
    Push(i64),
    /// Sets the stack pointer in some other way.
    MoveStack,
    Other,
}

fn step(instruction: &Instruction) -> Step {
    let is_bp = |it| matches!(it, Register::RBP | Register::EBP);
    let is_sp = |it| matches!(it, Register::RSP | Register::ESP);
    let (first, second) = (instruction.op0_register(), instruction.op1_register());
    let constant = || instruction.try_immediate(1).map(|it| i64::from(it as i32));
    match instruction.mnemonic() {
        Mnemonic::Push if is_bp(first) => Step::PushFramePointer,
        Mnemonic::Pop if is_bp(first) => Step::PopFramePointer,
        Mnemonic::Mov if is_bp(first) && is_sp(second) => Step::SetUp,
        Mnemonic::Enter => Step::SetUp,
        Mnemonic::Mov if is_bp(first) && instruction.op1_kind() == OpKind::Memory => Step::TakeDown,
        Mnemonic::Leave => Step::TakeDown,
        Mnemonic::Sub if is_sp(first) => constant().map_or(Step::MoveStack, Step::Push),
        Mnemonic::Add if is_sp(first) => constant().map_or(Step::MoveStack, |it| Step::Push(-it)),
        Mnemonic::Mov | Mnemonic::Lea | Mnemonic::And | Mnemonic::Xchg if is_sp(first) => {
            Step::MoveStack
        }
        Mnemonic::Call | Mnemonic::Ret => Step::Other,
        _ => match instruction.stack_pointer_increment() {
            0 => Step::Other,
            bytes => Step::Push(-i64::from(bytes)),
        },
    }
}

impl State {
    fn after(self, step: Step) -> Self {
        match (self, step) {
            (_, Step::SetUp) => Self::Framed,
            (Self::Framed, Step::PopFramePointer | Step::TakeDown) => Self::Adrift,
            (Self::Framed, _) | (_, Step::Other | Step::TakeDown) => self,
            (Self::Pushed(0), Step::PushFramePointer) => Self::PushedFramePointer,
            (Self::PushedFramePointer, Step::PopFramePointer) => Self::Pushed(0),
            (Self::Pushed(bytes), Step::Push(more)) => Self::Pushed(bytes + more),
            _ => Self::Adrift,
        }
    }
}

struct Behind {
    state: State,
    /// False where RBP is saved like any other register, so that popping it shows nothing.
    may_have_frame: bool,
}

/// Reads the function from its start. This can be wrong about code that no earlier jump leads
/// to, such as the cases of a jump table.
fn look_behind(binary: &Binary, function: &Function, address: u64) -> Option<Behind> {
    let is_cold = is_cold_part(&function.symbol);
    let (mut sets_up, mut saves) = (is_cold, false);
    let mut state = if is_cold {
        State::Framed
    } else {
        State::Pushed(0)
    };
    let mut jumps = HashMap::default();
    for instruction in instructions(binary, function)? {
        state = jumps.get(&instruction.ip()).copied().unwrap_or(state);
        let (step, flow) = (step(&instruction), instruction.flow_control());
        if instruction.next_ip() > address {
            if flow == FlowControl::Return {
                state = State::Pushed(0);
            }
            break;
        }
        sets_up |= step == Step::SetUp;
        saves |= step == Step::PushFramePointer;
        state = state.after(step);
        if let Some(target) = jump_target(&instruction) {
            jumps.entry(target).or_insert(state);
        }
        if !falls_through(flow) {
            state = if sets_up {
                State::Framed
            } else {
                State::Adrift
            };
        }
    }
    let may_have_frame = sets_up || !saves || !lacks_frame_pointer(binary, function);
    Some(Behind {
        state,
        may_have_frame,
    })
}

/// Follows the code onwards, through tail calls too, until some path takes a frame down, or else
/// sets one up or returns. A call ends a path, since it may never return.
fn has_frame_ahead(binary: &Binary, address: u64) -> Option<bool> {
    let mut seen = HashSet::default();
    let mut paths = vec![(address, 0)];
    while let Some((at, saved)) = paths.pop().filter(|_| seen.len() < LOOK_AHEAD) {
        let function = binary.function(at).filter(|_| seen.insert(at));
        let Some(mut decoder) = function.and_then(|it| decoder(binary, at, it.range.end)) else {
            continue;
        };
        let instruction = decoder.decode();
        let flow = instruction.flow_control();
        let saved = match step(&instruction) {
            Step::PopFramePointer | Step::TakeDown if saved == 0 => return Some(true),
            Step::SetUp => return Some(false),
            _ if instruction.mnemonic() == Mnemonic::Ret => return Some(false),
            Step::PushFramePointer => saved + 1,
            Step::PopFramePointer => saved - 1,
            _ => saved,
        };
        paths.extend(jump_target(&instruction).map(|target| (target, saved)));
        let calls = matches!(flow, FlowControl::Call | FlowControl::IndirectCall);
        // What lies past the end is another function, as after an unreachable point.
        let inside = function.is_some_and(|it| it.range.contains(&instruction.next_ip()));
        if falls_through(flow) && !calls && inside {
            paths.push((instruction.next_ip(), saved));
        }
    }
    None
}

fn jump_target(instruction: &Instruction) -> Option<u64> {
    let flow = instruction.flow_control();
    matches!(
        flow,
        FlowControl::UnconditionalBranch | FlowControl::ConditionalBranch
    )
    .then(|| instruction.near_branch_target())
}

fn falls_through(flow: FlowControl) -> bool {
    use FlowControl::{Exception, IndirectBranch, Return, UnconditionalBranch};
    !matches!(
        flow,
        UnconditionalBranch | IndirectBranch | Return | Exception
    )
}

fn instructions<'k>(
    binary: &'k Binary,
    function: &Function,
) -> Option<impl Iterator<Item = Instruction> + use<'k>> {
    decoder(binary, function.range.start, function.range.end).map(Decoder::into_iter)
}

fn decoder(binary: &Binary, start: u64, end: u64) -> Option<Decoder<'_>> {
    let bits = if binary.architecture == Architecture::I386 {
        32
    } else {
        64
    };
    let code = binary.bytes(start, end - start)?;
    Some(Decoder::with_ip(bits, code, start, DecoderOptions::NONE))
}
