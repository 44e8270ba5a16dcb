"""Writing the site to a folder."""

import pytest

from rollwise import RollwiseError
from rollwise.site import files, folder

OLD = {"index.html": b"old", "assets/old.js": b"old"}
NEW = {"index.html": b"new", "assets/new.js": b"new"}


def content(path):
    return {name: data for name, data in files.read(path).items() if name != folder.INVENTORY}


def test_a_new_site_replaces_the_old_one_and_nothing_else(tmp_path):
    theirs = {"CNAME": b"mine", "assets/photo.jpg": b"mine"}
    files.write(theirs, tmp_path)
    folder.write(OLD, tmp_path)
    folder.write(NEW, tmp_path)
    assert content(tmp_path) == NEW | theirs


def test_a_file_in_the_way_is_refused_before_anything_is_written(tmp_path):
    files.write({"index.html": b"mine"}, tmp_path)
    with pytest.raises(RollwiseError, match=r"index\.html is not Rollwise's"):
        folder.write(NEW, tmp_path)
    assert files.read(tmp_path) == {"index.html": b"mine"}


def test_an_edited_inventory_cannot_reach_outside_the_folder(tmp_path):
    files.write({"diary.txt": b"mine", f"site/{folder.INVENTORY}": b"../diary.txt"}, tmp_path)
    folder.write(NEW, tmp_path / "site")
    assert (tmp_path / "diary.txt").read_bytes() == b"mine"


def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(RollwiseError, match="Cannot write to"):
        folder.write(NEW, tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"
