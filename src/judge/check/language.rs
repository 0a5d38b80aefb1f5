//! How each language is built and started. The options are close to the judge's own.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

/// A program's name and its arguments.
pub type Words = Vec<OsString>;

macro_rules! words {
    ($($word:expr),*) => { vec![$(OsString::from($word)),*] };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Python,
    Java,
    JavaScript,
    Rust,
    Kotlin,
    Go,
}

pub const EXTENSIONS: [(&str, Language); 14] = [
    ("c", Language::C),
    ("cpp", Language::Cpp),
    ("cc", Language::Cpp),
    ("cxx", Language::Cpp),
    ("c++", Language::Cpp),
    // To compilers, the capital means C++.
    ("C", Language::Cpp),
    ("py", Language::Python),
    ("java", Language::Java),
    ("js", Language::JavaScript),
    ("cjs", Language::JavaScript),
    ("mjs", Language::JavaScript),
    ("rs", Language::Rust),
    ("kt", Language::Kotlin),
    ("go", Language::Go),
];

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
const KOTLINC: &str = if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" };

/// Finds syntax errors and, unlike `py_compile`, writes nothing beside the source. Then it prints
/// the interpreter's own path: a launcher in front of it can take longer than the solution.
const PYTHON_SYNTAX: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    sys.stdout.buffer.write(sys.executable.encode())";

impl Language {
    pub fn of(source: &Path) -> Option<Self> {
        let extension = source.extension()?;
        let exact = EXTENSIONS.iter().find(|(known, _)| extension == *known);
        let loose = || EXTENSIONS.iter().find(|(known, _)| extension.eq_ignore_ascii_case(known));
        exact.or_else(loose).map(|&(_, language)| language)
    }

    /// What to install.
    pub fn toolchain(self) -> &'static str {
        match self {
            Self::C => "a C compiler (GCC or Clang)",
            Self::Cpp => "a C++ compiler (GCC or Clang)",
            Self::Python => "Python 3",
            Self::Java => "a Java development kit (JDK)",
            Self::JavaScript => "Node.js",
            Self::Rust => "Rust",
            Self::Kotlin => "the Kotlin compiler",
            Self::Go => "Go",
        }
    }

    /// The command that builds `source` when run in `folder`, or that checks its syntax.
    pub fn build(self, source: &Path, folder: &Path) -> io::Result<Words> {
        let main = format!("main{EXE_SUFFIX}");
        let gnu = |compiler: &str, options: &[&str]| {
            let common = words![compiler, "-O2", "-w", "-DONLINE_JUDGE", "-DBOJ", "-o", &main];
            let options = options.iter().map_into();
            common.into_iter().chain(options).chain(words![source, "-lm"]).collect()
        };
        Ok(match self {
            Self::C => gnu("gcc", &["-std=gnu11", "-xc"]),
            Self::Cpp => gnu("g++", &["-std=gnu++20", "-xc++"]),
            Self::Python => words![PYTHON, "-c", PYTHON_SYNTAX, source],
            Self::Java => {
                let copy = copy_java(source, folder)?;
                words!["javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", copy]
            }
            Self::JavaScript => {
                // Away from any `package.json` of the user's, which could forbid `require`.
                fs::write(folder.join("package.json"), "{}")?;
                fs::write(folder.join(script(source)), fs::read(source)?)?;
                words!["node", "--check", script(source)]
            }
            Self::Rust => {
                words!["rustc", "--edition=2021", "-O", "-Awarnings", "--crate-name=main", source]
            }
            Self::Kotlin => {
                words![KOTLINC, "-nowarn", "-include-runtime", "-d", "main.jar", source]
            }
            Self::Go => {
                // Go gives a meaning to names such as `a_test.go` and `_a.go`.
                fs::write(folder.join("main.go"), fs::read(source)?)?;
                words!["go", "build", "-o", main, "main.go"]
            }
        })
    }

    /// The command that starts what was built in `folder`, given what the build `printed`.
    /// `None` if it has nowhere to start.
    pub fn start(self, source: &Path, folder: &Path, printed: &str) -> Option<Words> {
        // Left alone, the JVM sizes its heap by the machine, and may fill it before it collects.
        let java = words!["java", "-Xmx1g", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
        let java = [java, words!["-DONLINE_JUDGE=1", "-DBOJ=1"]].concat();
        Some(match self {
            Self::C | Self::Cpp | Self::Rust | Self::Go => {
                words![folder.join(format!("main{EXE_SUFFIX}"))]
            }
            // Isolated, or a `queue.py` beside the source would stand in for the library's.
            Self::Python => words![printed, "-I", "-B", source],
            Self::Java => [java, words!["-cp", ".", main_class(folder)?]].concat(),
            Self::JavaScript => words!["node", script(source)],
            Self::Kotlin => [java, words!["-jar", "main.jar"]].concat(),
        })
    }
}

/// The name of a JavaScript source's copy. The extension says which kind of module it is.
fn script(source: &Path) -> PathBuf {
    Path::new("main").with_extension(source.extension().unwrap_or_default().to_ascii_lowercase())
}

/// Copies a Java source to the name that its public class demands, and gives that name.
fn copy_java(source: &Path, folder: &Path) -> io::Result<String> {
    // `javac` refuses a byte order mark, and comments in any encoding but the one that it is told.
    let bytes = fs::read(source)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let words = text.split(|c: char| c.is_whitespace() || c == '{');
    let named_after_class = (words.filter(|word| !["", "final"].contains(word)).tuple_windows())
        .any(|declaration: (_, _, _)| declaration == ("public", "class", &*stem));
    let name = format!("{}.java", if named_after_class { &stem } else { "Main" });
    fs::write(folder.join(&name), &*text)?;
    Ok(name)
}

/// The class under `folder` that has a `main` method, with its package. `Main` is preferred.
fn main_class(folder: &Path) -> Option<String> {
    /// How a class file lists the name `main`: a tag, a length and the letters.
    const MAIN: &[u8] = b"\x01\x00\x04main";

    let class_at = |path: &Path| {
        let name = path.file_stem()?.to_str()?;
        if path.is_dir() {
            return Some(format!("{name}.{}", main_class(path)?));
        }
        let class = fs::read(path).ok()?;
        class.windows(MAIN.len()).any(|bytes| bytes == MAIN).then(|| name.to_owned())
    };
    let classes = fs::read_dir(folder).ok()?.flatten().filter_map(|entry| class_at(&entry.path()));
    classes.min_by_key(|class| (class != "Main", class.clone()))
}
