//! Choosing vector instructions at run time.
//!
//! Code gets an instruction set only by being inlined into the function that enables it. That is why
//! nearly everything in the kernels is `#[inline(always)]`.

use fearless_simd::Level;

use crate::fast::Kernel;

/// Runs `$body` with `$simd` bound to an [`InstructionSet`]. It is compiled once for each of them.
macro_rules! with_simd {
    ($set:expr, $simd:ident => $body:expr) => {
        $crate::fast::instruction_set::with_simd!(@named $set.level, $simd => $body)
            .expect("the level has an instruction set")
            .1
    };
    (@named $level:expr, $simd:ident => $body:expr) => {
        'found: {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            $crate::fast::instruction_set::with_simd!(@try 'found, $level.as_avx512(), "avx512", $simd => $body);
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            $crate::fast::instruction_set::with_simd!(@try 'found, $level.as_avx2(), "avx2", $simd => $body);
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            $crate::fast::instruction_set::with_simd!(@try 'found, $level.as_sse4_2(), "sse4.2", $simd => $body);
            #[cfg(target_arch = "aarch64")]
            $crate::fast::instruction_set::with_simd!(@try 'found, $level.as_neon(), "neon", $simd => $body);
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            $crate::fast::instruction_set::with_simd!(@try 'found, $level.as_wasm_simd128(), "simd128", $simd => $body);
            None
        }
    };
    (@try $label:lifetime, $token:expr, $name:literal, $simd:ident => $body:expr) => {
        if let Some($simd) = $token {
            break $label Some(($name, fearless_simd::Simd::vectorize($simd, #[inline(always)] || $body)));
        }
    };
}
pub(crate) use with_simd;

/// Vector instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct InstructionSet {
    pub(crate) level: Level,
    pub(super) name: &'static str,
}

impl InstructionSet {
    /// The best that a kernel allows, if there is any.
    pub(super) fn for_kernel(kernel: Kernel) -> Option<Self> {
        let best = Level::new();
        let level = match kernel {
            Kernel::Portable | Kernel::Reference => return None,
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Kernel::Avx2 => best.as_avx2().map_or(best, Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Kernel::Sse42 => best.as_sse4_2().map_or(best, Level::Sse4_2),
            _ => best,
        };
        with_simd!(@named level, _simd => ()).map(|(name, ())| Self { level, name })
    }
}
