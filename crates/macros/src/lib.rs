//! [`plan!`], which runs barepmu's planner while the kernel is compiled.

mod input;

use barepmu::{Family, Model, Plan};
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::{Error, Result};

use crate::input::Input;

/// Plans a request at compile time, so that the kernel links no event tables and no parser.
///
/// It takes a model's id, bare or in quotes, and the text that [`Model::plan`] takes. The result
/// is a constant [`Plan`], equal to the one that `Model::plan` gives at run time.
///
/// ```
/// use barepmu::{Plan, amd::Amd, power::Power};
/// use barepmu_macros::plan;
///
/// const BRANCHES: Plan<Power> = plan!(power9, "cycles,PM_BR_MPRED_CMPL");
/// const USER: Plan<Amd> = plan!(fam10h-b, "cycles:u,instructions:u");
///
/// assert_eq!(BRANCHES.position("PM_BR_MPRED_CMPL"), Some(1));
/// assert_eq!(USER.model().id(), "fam10h-b");
/// ```
///
/// A kernel writes plain `Plan`, which is that of the CPU it is built for. A request that is
/// misspelt or does not fit the counters is a compile error, and so is a model of another
/// family than the plan's type. At run time, a `Pmu` of another model refuses the plan.
#[proc_macro]
pub fn plan(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let expansion = syn::parse(input).and_then(|input| expand(&input));
    expansion.unwrap_or_else(Error::into_compile_error).into()
}

fn expand(input: &Input) -> Result<TokenStream> {
    let expansions = barepmu::map_families!(F => expand_in::<F>(input));
    expansions.into_iter().flatten().next().unwrap_or_else(|| {
        let help = barepmu_advice::for_model(&input.id);
        let message = format!("there is no model `{}`\nhelp: {help}", input.id);
        Err(Error::new_spanned(&input.model, message))
    })
}

/// `None` if the model is not of this family.
fn expand_in<F: Family>(input: &Input) -> Option<Result<TokenStream>> {
    let model = Model::<F>::from_id(&input.id)?;
    let text = input.request.value();
    Some(match model.plan(&text) {
        Ok(plan) => Ok(constant(&plan, input)),
        Err(error) => {
            let help = barepmu_advice::for_request(model, &text, &error);
            let help = help.map_or(String::new(), |help| format!("\nhelp: {help}"));
            let message = format!("cannot plan for {}: {error}{help}", model.id());
            Err(Error::new(input.request.span(), message))
        }
    })
}

/// An expression for `plan`, whose family is inferred where it is used.
fn constant<F: Family>(plan: &Plan<F>, input: &Input) -> TokenStream {
    let mut names = String::new();
    let parts = plan.to_parts(&mut names).expect("a plan has few names");
    let block = parts.block;
    // Only a plan with metrics links the code that prints them.
    let lexicon = (parts.has_metrics)
        .then(|| quote!(.with_lexicon(&const { ::barepmu::Lexicon::of_constant(#names, #block) })));
    let parts: TokenStream = format!("{parts:?}")
        .parse()
        .expect("the parts print as Rust");
    let mismatch = format!(
        "`{}` is a model of the `{}` family, but this `Plan` is another family's",
        plan.model().id(),
        Model::<F>::FAMILY,
    );
    quote_spanned! {input.model_span()=>
        const {
            match ::barepmu::Plan::from_parts(::barepmu::#parts, #names) {
                ::core::option::Option::Some(plan) => plan #lexicon,
                ::core::option::Option::None => ::core::panic!(#mismatch),
            }
        }
    }
}
