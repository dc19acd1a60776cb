//! Files that leave the page, and files that it is given.

use std::fs;
use std::path::{Path, PathBuf};

use fantoccini::Locator;
use url::Url;

use crate::{Browser, Engine, wait_until};

/// WebKit's browser asks where to save in a dialog that no driver can answer. So there the download is
/// held back, and what it would have saved is read from the link.
const HOLD_BACK: &str = "void (window.blobs || (
    window.blobs = {},
    URL.createObjectURL = (make => blob => { const address = make(blob); blobs[address] = blob; return address; })(URL.createObjectURL),
    HTMLAnchorElement.prototype.click = function () { window.held = this; }
))";

/// The `file:` address of `path`.
pub fn file_address(path: &Path) -> String {
    Url::from_file_path(path).unwrap().into()
}

impl Browser {
    /// Clicks a `data-action` button, and moves the file that it downloads into `folder`.
    pub fn download(&self, action: &str, folder: &Path) -> PathBuf {
        if self.engine == Engine::WebKit {
            self.eval(HOLD_BACK);
            self.act(action);
            let path = folder.join(self.string("held.download"));
            fs::write(&path, self.string("blobs[held.href].text()")).unwrap();
            return path;
        }
        self.act(action);
        let files =
            || fs::read_dir(self.downloads()).unwrap().map(|file| file.unwrap().path()).collect::<Vec<_>>();
        // Until it is whole it has another ending, or is empty beside the part that has come.
        let is_whole = |path: &Path| {
            path.extension().is_some_and(|ending| ending == "html" || ending == "txt")
                && path.metadata().is_ok_and(|file| file.len() > 0)
        };
        wait_until("the download", || matches!(&files()[..], [only] if is_whole(only)));
        let downloaded = files().remove(0);
        let path = folder.join(downloaded.file_name().unwrap());
        fs::rename(downloaded, &path).unwrap();
        path
    }

    /// Presses the button that imports scores, and answers its question with `path`.
    pub fn import(&self, path: &Path) {
        self.eval(
            "void (window.isAsked = false, $('[name=scores]').onclick = () => (window.isAsked = true, false))",
        );
        self.act("import-scores");
        assert_eq!(self.eval("isAsked"), true, "the button asks for no file");
        let choose = async {
            self.client.find(Locator::Css("[name=scores]")).await?.send_keys(path.to_str().unwrap()).await
        };
        self.runtime.block_on(choose).unwrap();
    }
}
