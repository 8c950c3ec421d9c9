//! The tasks: those in the binary, or those of some folders, beside which the built-in ones can still be named.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use include_dir::{Dir, DirEntry, include_dir};

use super::error::EngineError;
use crate::support::error::{Error, Result, system_words};
use crate::support::files;
use crate::support::language::t;
use crate::support::text::{decode, nearest};
use crate::task::{CoursePart, Folder, Mistake, SCRIPT_FOLDERS, SPEC_FILE, SYLLABUS_FILE, Syllabus, Task};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/tasks");

/// A task's other files, such as pictures, are not its business.
const TEXT_EXTENSIONS: [&str; 4] = ["yaml", "yml", "json", "md"];
const MOST_SCRIPT_MIB: u64 = 1;

/// A task is parsed when it is asked for, so one broken task does not stop the others.
pub struct Course {
    /// In the order in which to take them.
    tasks: Vec<(String, Origin)>,
    /// The built-in tasks whose ids no folder has taken. They are no part of the course, but can be named.
    unlisted: Vec<(String, Origin)>,
    syllabus: Syllabus,
    /// The folders, as the user named them.
    sources: Vec<PathBuf>,
    is_trusted: bool,
    /// In its `course.yaml`. They stop no task.
    pub mistakes: Vec<Mistake>,
}

enum Origin {
    BuiltIn(&'static Dir<'static>),
    Folder(PathBuf),
}

impl Course {
    pub fn built_in() -> Self {
        let text_of_syllabus = BUILT_IN.get_file(SYLLABUS_FILE).and_then(|file| file.contents_utf8());
        let syllabus = text_of_syllabus
            .and_then(|own| with_syllabus(None, own.to_owned()).versioned(SYLLABUS_FILE).ok())
            .unwrap_or_default();
        let tasks = BUILT_IN.dirs().map(|dir| (text(dir.path()), Origin::BuiltIn(dir))).collect();
        Self::ordered(tasks, syllabus)
    }

    /// The tasks of each folder in turn; without a folder, the built-in course.
    pub fn in_folders(paths: &[PathBuf]) -> Result<Self> {
        let built_in = Self::built_in();
        if paths.is_empty() {
            return Ok(built_in);
        }
        let mut course = Self::ordered(Vec::new(), Syllabus::default());
        for path in paths {
            course.add(Self::in_folder(path)?)?;
        }
        course.unlisted = built_in.tasks.into_iter().filter(|(id, _)| !course.lists(id)).collect();
        Ok(Self { sources: paths.to_vec(), ..course })
    }

    fn add(&mut self, other: Self) -> Result<()> {
        for (id, origin) in other.tasks {
            match (self.origin(&id), &origin) {
                (Some(Origin::Folder(first)), Origin::Folder(second)) if !files::is_same(first, second) => {
                    let (first, second) = (first.display(), second.display());
                    return Err(Error::Usage(t!("usage-same-id", task = id, first, second)));
                }
                (Some(_), _) => {}
                (None, _) => self.tasks.push((id, origin)),
            }
        }
        self.syllabus.parts.extend(other.syllabus.parts);
        self.syllabus.remembered |= other.syllabus.remembered;
        self.mistakes.extend(other.mistakes);
        Ok(())
    }

    /// The folder holds tasks, or is one.
    pub fn in_folder(path: &Path) -> Result<Self> {
        let mut folders: Vec<PathBuf> =
            entries(path)?.into_iter().filter(|folder| Self::is_task(folder)).collect();
        if folders.is_empty() && Self::is_task(path) {
            folders.push(if path.file_name().is_some() {
                path.to_owned()
            } else {
                path.canonicalize().map_err(unreadable(path))?
            });
        }
        let named = |folder: PathBuf| Some((text(Path::new(folder.file_name()?)), Origin::Folder(folder)));
        let tasks: Vec<_> = folders.into_iter().filter_map(named).collect();
        if tasks.is_empty() {
            return Err(EngineError::EmptyCourse { folder: text(path) }.into());
        }
        let file = path.join(SYLLABUS_FILE);
        if !file.is_file() || file.is_symlink() {
            return Ok(Self::ordered(tasks, Syllabus::default()));
        }
        let folder = with_syllabus(Some(path), read(&file)?);
        let course = Self::ordered(tasks, folder.versioned(SYLLABUS_FILE)?);
        let listed = course.syllabus.parts.iter().flat_map(|part| &part.tasks);
        let absent = |id: &String| {
            let mistake = folder.at(SYLLABUS_FILE, &[id], format!("no folder beside it holds a task `{id}`"));
            mistake.suggest("Add the task, or take it off the list.").nearest(id, course.ids())
        };
        let mistakes = listed.filter(|id| !course.lists(id)).map(absent).collect();
        Ok(Self { mistakes, ..course })
    }

    pub fn is_task(folder: &Path) -> bool {
        folder.join(SPEC_FILE).is_file()
    }

    /// With the user's consent, the tasks of its folders may reach beyond their namespaces.
    pub fn trusting(self, consent: bool) -> Self {
        Self { is_trusted: consent, ..self }
    }

    pub fn is_trusted(&self) -> bool {
        self.is_trusted
    }

    pub fn wants_to_be_remembered(&self) -> bool {
        self.syllabus.remembered
    }

    fn ordered(mut tasks: Vec<(String, Origin)>, syllabus: Syllabus) -> Self {
        let place =
            |id: &str| syllabus.parts.iter().flat_map(|part| &part.tasks).position(|listed| listed == id);
        tasks.sort_by_cached_key(|(id, _)| (place(id).unwrap_or(usize::MAX), id.clone()));
        Self {
            tasks,
            unlisted: Vec::new(),
            syllabus,
            sources: Vec::new(),
            is_trusted: false,
            mistakes: Vec::new(),
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.tasks.iter().map(|(id, _)| id.as_str())
    }

    /// Of every task that can be named: the course's, and then the other built-in ones.
    pub fn known_ids(&self) -> impl Iterator<Item = &str> {
        self.tasks.iter().chain(&self.unlisted).map(|(id, _)| id.as_str())
    }

    pub fn lists(&self, id: &str) -> bool {
        self.ids().any(|own| own == id)
    }

    /// Whether a folder's task has taken the id of a built-in one.
    pub fn replaces_built_in(&self, id: &str) -> bool {
        matches!(self.origin(id), Some(Origin::Folder(_))) && BUILT_IN.get_dir(id).is_some()
    }

    pub fn sources(&self) -> &[PathBuf] {
        &self.sources
    }

    fn origin(&self, id: &str) -> Option<&Origin> {
        self.tasks.iter().chain(&self.unlisted).find(|(own, _)| own == id).map(|(_, origin)| origin)
    }

    /// A task's id, for the number that `list` gives it. Any other name stays as it is.
    pub fn id_of(&self, name: &str) -> Result<String> {
        if let Some(id) = self.as_in_its_lessons(name) {
            return Ok(id.to_owned());
        }
        let Some(number) = name.parse::<usize>().ok().filter(|_| self.ids().all(|id| id != name)) else {
            return Ok(name.to_owned());
        };
        let id = number.checked_sub(1).and_then(|index| self.ids().nth(index));
        id.map(str::to_owned)
            .ok_or_else(|| Error::Usage(t!("usage-no-such-number", name, total = self.tasks.len())))
    }

    /// The lessons of a course that was moved in name a task by its old folder, or by the number that begins it.
    fn as_in_its_lessons(&self, name: &str) -> Option<&str> {
        let folder = Path::new(name)
            .file_name()
            .filter(|_| self.syllabus.remembered && self.origin(name).is_none())?;
        let lower = folder.to_string_lossy().to_lowercase();
        let words: Vec<&str> =
            lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|own| !own.is_empty()).collect();
        let slug = words.join("-");
        let mut begun = self
            .ids()
            .filter(|id| id.starts_with(&format!("{slug}-")) || (id.len() > 40 && slug.starts_with(id)));
        self.ids().find(|id| *id == slug).or_else(|| begun.next().filter(|_| begun.next().is_none()))
    }

    /// The folder that holds a task, however it was named. A built-in one has none.
    pub fn place_of(&self, id: &str) -> Option<PathBuf> {
        let Origin::Folder(task) = self.origin(id)? else { return None };
        std::path::absolute(task).ok()?.parent()?.canonicalize().ok()
    }

    /// Whether the id means the task in that place, or did until the task was deleted.
    pub fn takes_from(&self, id: &str, place: Option<&Path>) -> bool {
        let is_there = |id: &str| self.place_of(id).as_deref() == place;
        if self.origin(id).is_some() { is_there(id) } else { self.ids().any(is_there) }
    }

    pub fn part_of(&self, id: &str) -> Option<&CoursePart> {
        self.syllabus.parts.iter().find(|part| part.tasks.iter().any(|listed| listed == id))
    }

    /// In the course's order, each once.
    pub fn topics(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let all = self.syllabus.parts.iter().filter_map(|part| part.topic.as_deref());
        all.filter(|topic| seen.insert(*topic)).collect()
    }

    pub fn task(&self, id: &str) -> Result<Task> {
        Task::parse(id, self.folder(id)?)
    }

    pub fn folder(&self, id: &str) -> Result<Folder> {
        let mut files = BTreeMap::new();
        let (location, is_built_in) = match self.origin(id) {
            Some(Origin::BuiltIn(dir)) => {
                read_built_in(dir, dir.path(), &mut files);
                (id.to_owned(), true)
            }
            Some(Origin::Folder(path)) => {
                read_folder(path, path, &mut files)?;
                (text(path), false)
            }
            None => {
                let nearest = nearest(id, self.known_ids()).unwrap_or_default().to_owned();
                return Err(EngineError::UnknownTask { name: id.to_owned(), nearest }.into());
            }
        };
        Ok(Folder { location, files, is_trusted: self.is_trusted || is_built_in, is_built_in })
    }
}

/// The built-in one has no folder.
fn with_syllabus(path: Option<&Path>, contents: String) -> Folder {
    let (location, files) =
        (path.map(text).unwrap_or_default(), [(SYLLABUS_FILE.to_owned(), contents)].into());
    Folder { location, files, is_trusted: false, is_built_in: path.is_none() }
}

fn read_built_in(dir: &Dir, root: &Path, files: &mut BTreeMap<String, String>) {
    for entry in dir.entries() {
        match entry {
            DirEntry::Dir(inner) => read_built_in(inner, root, files),
            DirEntry::File(file) => {
                files.extend(
                    file.contents_utf8().map(|contents| (relative(file.path(), root), contents.to_owned())),
                );
            }
        }
    }
}

/// Links are not followed: a task reads nothing outside its folder.
fn read_folder(folder: &Path, root: &Path, files: &mut BTreeMap<String, String>) -> Result<()> {
    for path in entries(folder)?.into_iter().filter(|path| !path.is_symlink()) {
        if path.is_dir() {
            read_folder(&path, root, files)?;
        } else if path.is_file()
            && TEXT_EXTENSIONS.iter().any(|known| path.extension().is_some_and(|own| own == *known))
        {
            files.insert(relative(&path, root), read(&path)?);
        } else if path.is_file() && SCRIPT_FOLDERS.iter().any(|own| relative(&path, root).starts_with(own)) {
            // A script may read a file of any name.
            let bytes = files::read_input(&path, MOST_SCRIPT_MIB).ok();
            files.extend(bytes.and_then(|own| decode(&own).ok()).map(|text| (relative(&path, root), text)));
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    decode(&std::fs::read(path).map_err(unreadable(path))?)
        .map_err(|problem| Error::BadTask { file: text(path), problem })
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    // Archives, editors and version control leave hidden ones.
    let is_shown =
        |path: &PathBuf| path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."));
    Ok(files::entries(folder).map_err(unreadable(folder))?.into_iter().filter(is_shown).collect())
}

fn unreadable(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| Error::BadTask {
        file: text(path),
        problem: t!("task-unreadable", cause = system_words(&error)),
    }
}

fn relative(path: &Path, root: &Path) -> String {
    text(path.strip_prefix(root).unwrap_or(path))
}

fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}
