//! Which files are judged together. All are, until two define the same object or two folders
//! hold an application each.
//!
//! From the deepest folder up: files of one folder that clash make one environment each, with all the others that fit.
//! Such folders stay apart, and one joins another only for what it needs there.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::part::{Member, Need, Part, Standing};

#[derive(Default)]
struct Folder<'a> {
    files: Vec<(&'a Path, Part<'a>)>,
    below: Vec<Part<'a>>,
}

/// `files` are the members that stand alone, and `builds` each kustomization's. The result has each environment's.
pub(super) fn environments<'a>(
    members: &[Member<'a>],
    files: Vec<(&'a Path, usize)>,
    builds: Vec<(&'a Path, Vec<usize>)>,
) -> Vec<BTreeSet<usize>> {
    let above = |path: &'a Path| {
        let parent = path.parent().unwrap_or(Path::new(""));
        (parent.components().count(), Reverse(parent))
    };
    let part = |numbers: &[usize], is_built| {
        let mut part = Part::default();
        for number in numbers {
            part.add(*number, members);
        }
        part.is_built = is_built;
        part
    };
    let mut folders: BTreeMap<_, Folder> = BTreeMap::new();
    for (path, number) in files {
        folders.entry(above(path)).or_default().files.push((path, part(&[number], false)));
    }
    for (path, numbers) in builds {
        folders.entry(above(path)).or_default().below.push(part(&numbers, true));
    }
    while let Some(((_, Reverse(path)), Folder { files, below })) = folders.pop_last() {
        let parts = join(of_files(&files, members).into_iter().chain(below).collect(), members);
        if folders.is_empty() {
            return parts
                .into_iter()
                .filter(|part| part.standing != Standing::Spare && part.has_services())
                .map(|part| part.members)
                .collect();
        }
        folders.entry(above(path)).or_default().below.extend(parts);
    }
    Vec::new()
}

/// Files whose names share words, as `web-prod` and `db-prod` do, are the first to be put together.
fn of_files<'a>(files: &[(&Path, Part<'a>)], members: &[Member<'a>]) -> Vec<Part<'a>> {
    let words = |path: &Path| -> BTreeSet<String> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        name.split(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect()
    };
    let names: Vec<_> = files.iter().map(|(path, _)| words(path)).collect();
    let parts: Vec<&Part> = files.iter().map(|(_, part)| part).collect();
    variants(&Part::default(), &parts, members, |seed, other| names[seed].intersection(&names[other]).count())
}

/// As few sets of `parts` around `base` as cover them all, each as full as it can be without a clash.
fn variants<'a>(
    base: &Part<'a>,
    parts: &[&Part<'a>],
    members: &[Member<'a>],
    likeness: impl Fn(usize, usize) -> usize,
) -> Vec<Part<'a>> {
    let (mut made, mut is_covered) = (Vec::new(), vec![false; parts.len()]);
    for seed in 0..parts.len() {
        if is_covered[seed] {
            continue;
        }
        let mut order: Vec<usize> = (0..parts.len()).collect();
        order.sort_by_cached_key(|&other| (other != seed, Reverse(likeness(seed, other)), is_covered[other]));
        let mut whole = base.clone();
        for other in order {
            if !whole.clashes(parts[other]) {
                whole.absorb(parts[other], members);
                is_covered[other] = true;
            }
        }
        made.push(whole);
    }
    made
}

fn join<'a>(parts: Vec<Part<'a>>, members: &[Member<'a>]) -> Vec<Part<'a>> {
    let (mut spares, parts): (Vec<_>, Vec<_>) =
        parts.into_iter().partition(|part| part.standing == Standing::Spare);
    let (mut apart, plain): (Vec<_>, Vec<_>) = parts.into_iter().partition(|part| part.is_built);
    let mut whole = Part::default();
    // A policy holds for its whole namespace, whichever folder it is in.
    let share_policies = plain.iter().any(Part::has_policies) && plain.iter().all(Part::names_its_namespaces);
    let fit = plain.len() > 1
        && (share_policies || plain.iter().filter(|part| part.is_application()).count() < 2)
        && plain.iter().all(|part| {
            let fits = !whole.clashes(part);
            whole.absorb(part, members);
            fits
        });
    apart.extend(if fit { vec![whole] } else { plain });

    let mut settled: Vec<Part> = Vec::new();
    while let Some(part) = apart.pop() {
        let mut needs = if apart.is_empty() && settled.is_empty() { Vec::new() } else { part.needs() };
        needs.retain(|need| !part.has_sent_routes || !matches!(need, Need::Service(..)));
        let is_of_use =
            |other: &Part<'a>| needs.iter().any(|need| other.meets(*need)) && !other.clashes(&part);
        let mut suppliers: Vec<Part> = apart.extract_if(.., |other| is_of_use(other)).collect();
        suppliers.extend(settled.extract_if(.., |other| is_of_use(other)));
        let base = || part.clone().standing_as(Standing::Joined);
        // Each turn leaves fewer parts, fewer that were never joined, or one with more in it, so this ends.
        if !suppliers.is_empty() {
            let routes = part.routes(&needs, members).map(|routes| routes.standing_as(Standing::Joined));
            settled.extend(routes.is_some().then(|| base().with_routes_sent()));
            apart.extend(variants(
                &routes.unwrap_or_else(base),
                &Vec::from_iter(&suppliers),
                members,
                |_, _| 0,
            ));
            let whole = suppliers.into_iter().filter(|supplier| supplier.standing != Standing::Joined);
            spares.extend(whole.map(|supplier| supplier.standing_as(Standing::Spare)));
        } else if let Some(spare) = spares.iter().find(|spare| is_of_use(spare)) {
            apart.extend(variants(&base(), &[spare], members, |_, _| 0));
        } else {
            settled.push(part);
        }
    }
    settled.sort_by(|one, other| one.members.cmp(&other.members));
    settled.append(&mut spares);
    settled
}
