import pytest
from pictures import size_of
from scripted_server import Answer

from stillroom import NetworkError, NotFoundError, StorageError, image_url

CUT_OFF = Answer(200, b"pix", {"content-length": 6})


def test_a_variant_is_saved_until_its_image_is_deleted(client, add, tmp_path):
    asset = add()
    url = image_url(asset, w=32, f="png")
    assert size_of(client.download(url, tmp_path / "small.png").read_bytes()) == (32, 24)
    assert client.images.delete(asset["id"])["success"]
    with pytest.raises(NotFoundError):
        client.download(url, tmp_path / "gone.png")


def test_a_download_follows_redirects_and_starts_over_without_the_key(scripted, server, tmp_path):
    server.answers += [CUT_OFF, Answer(302, b"", {"location": "/signed"}), Answer(200, b"pixels")]
    assert scripted.download("/cdn/i/a", tmp_path / "new/a.png").read_bytes() == b"pixels"
    assert [one.headers["authorization"] for one in server.requests] == [None] * 3


@pytest.mark.parametrize(
    ("answer", "kind"), [(CUT_OFF, NetworkError), (Answer(403, b"<Error/>"), StorageError)]
)
def test_a_failed_download_leaves_the_old_file(scripted, server, tmp_path, answer, kind):
    (tmp_path / "a.png").write_bytes(b"old")
    server.answers += [answer] * 3
    with pytest.raises(kind):
        scripted.download("/cdn/i/a", tmp_path / "a.png")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("name", ["../a.png", "..", "b/a.png", "..\\a.png", ".bashrc"])
def test_an_images_name_stays_a_plain_file_in_the_folder(scripted, tmp_path, name):
    saved = scripted.images.download({"url": "/cdn/i/a", "filename": name}, f"{tmp_path}/out/")
    assert list((tmp_path / "out").iterdir()) == [saved]
    assert not saved.name.startswith(".")


def test_each_part_of_a_zip_gets_a_fresh_url(scripted, server, tmp_path):
    def job(age):
        files = [{"name": f"{part}.zip", "url": f"/{age}/{part}"} for part in (1, 2)]
        return Answer(200, {"id": "a", "status": "done", "files": files})

    server.answers += [job("old"), job("old"), Answer(200, b"1"), job("new"), Answer(200, b"2")]
    with pytest.raises(NotADirectoryError, match="2 files"):
        scripted.jobs.download("a", tmp_path / "all.zip")
    assert [path.read_bytes() for path in scripted.jobs.download("a", tmp_path)] == [b"1", b"2"]
    assert server.requests[-1].path == "/new/2"
