#include <gtest/gtest.h>
#include <stb_image_write.h>

#include <fstream>

#include "hosts/desktop/base/failure.h"
#include "hosts/desktop/base/json.h"
#include "hosts/desktop/commands/frame_names.h"
#include "hosts/desktop/files/pictures.h"
#include "hosts/desktop/files/script_watcher.h"
#include "hosts/desktop/files/world_text.h"

namespace pokeable::desktop {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

class InFolder : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = (fs::temp_directory_path() / "pokeable-XXXXXX").string();
    folder = mkdtemp(pattern.data());
  }
  void TearDown() override { fs::remove_all(folder); }

  Path folder;
};

TEST_F(InFolder, WritingFollowsALinkKeepsPermissionsAndLeavesNoDraft) {
  write_file(folder / "world", "old");
  fs::permissions(folder / "world", fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("world", folder / "link");
  require_writable(folder / "other");
  write_file(folder / "link", "new");
  EXPECT_EQ(read_file(folder / "world"), "new");
  EXPECT_TRUE(fs::is_symlink(folder / "link"));
  EXPECT_EQ(fs::status(folder / "world").permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 2);
}

TEST_F(InFolder, AReaderOfTheOldFileNeverSeesItChange) {
  write_file(folder / "world", "old");
  std::ifstream reader(folder / "world");
  write_file(folder / "world", "new");
  EXPECT_EQ(std::string(std::istreambuf_iterator(reader), {}), "old");
}

TEST_F(InFolder, AScriptIsReportedOnceItHasStoppedChanging) {
  write_file(folder / "known.rhai", "1");
  ScriptWatcher watcher({folder, folder / "missing"});
  write_file(folder / "new.RHAI", "1");
  write_file(folder / ".swap.rhai", "1");
  write_file(folder / "notes.txt", "1");
  EXPECT_TRUE(watcher.take_saved().empty());
  write_file(folder / "new.RHAI", "12");
  EXPECT_TRUE(watcher.take_saved().empty());
  EXPECT_EQ(watcher.take_saved(), std::vector{folder / "new.RHAI"});
  EXPECT_TRUE(watcher.take_saved().empty());

  // Some editors take the file away before they write it again.
  fs::remove(folder / "known.rhai");
  EXPECT_TRUE(watcher.take_saved().empty());
  write_file(folder / "known.rhai", "22");
  watcher.take_saved();
  EXPECT_EQ(watcher.take_saved(), std::vector{folder / "known.rhai"});
}

TEST(FrameNames, GoInAFolderOrIntoTheName) {
  EXPECT_EQ(FrameNames("out/frames").of_frame(7), "out/frames/0007.png");
  EXPECT_EQ(FrameNames("frames/").of_frame(12345), "frames/12345.png");
  EXPECT_EQ(FrameNames("out/cut.png").of_frame(7), "out/cut-0007.png");
  EXPECT_EQ(FrameNames("cut%03d.png").of_frame(7), "cut007.png");
  EXPECT_EQ(FrameNames("%d.png").of_frame(7), "7.png");
  EXPECT_EQ(FrameNames("100%s.png").of_frame(7), "100%s-0007.png");
}

TEST(WorldText, IsBase64urlAndSurvivesWrapping) {
  EXPECT_EQ(to_world_text("\xfb\xff\xfe\x00"s), "world=-__-AA");
  EXPECT_EQ(from_world_text("page.html#world=-__\r\n -AA&x"), "\xfb\xff\xfe\x00"s);
  EXPECT_FALSE(from_world_text("hello"));
}

TEST(Json, KeepsOrderAndRefusesWhatNestsTooDeeply) {
  const std::string text = R"({"z":4294967295,"a":[0.5,true,null,"é\"\n"]})";
  EXPECT_EQ(to_json(parse_json(text).value()), text);
  EXPECT_FALSE(parse_json("{"));
  EXPECT_FALSE(parse_json(std::string(100'000, '[') + std::string(100'000, ']')));
}

/// 32 by 16, with its top left quarter white, and with that EXIF orientation.
std::string photograph(char orientation) {
  std::array<std::array<std::uint8_t, 32>, 16> greys{};
  for (int y = 0; y < 8; ++y) {
    std::fill_n(greys[y].begin(), 16, 255);
  }
  std::string file;
  const auto append = [](void* target, void* data, int size) {
    static_cast<std::string*>(target)->append(static_cast<char*>(data), size);
  };
  stbi_write_jpg_to_func(append, &file, 32, 16, 1, greys.data(), 90);
  const std::string exif = "\xff\xe1\0\x22"s + "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"s +
                           orientation + std::string(6, '\0');
  return file.insert(2, exif);
}

TEST(Pictures, APhotographComesUprightHoweverTheCameraWasHeld) {
  constexpr std::array<glm::ivec2, 8> white_corners{
      {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (char orientation = 1; orientation <= 8; ++orientation) {
    const Image image = decode_picture(photograph(orientation));
    EXPECT_EQ(image.size, orientation < 5 ? glm::ivec2(32, 16) : glm::ivec2(16, 32));
    const glm::ivec2 pixel = white_corners[orientation - 1] * (image.size - 1);
    EXPECT_GT(static_cast<std::uint8_t>(image.rgba[4 * (pixel.y * image.size.x + pixel.x)]), 200)
        << +orientation;
  }
}

TEST(Pictures, ALargeOneIsShrunkAndAHugeOrBrokenOneIsRefused) {
  std::string png = encode_png({{4096, 4}, std::string(4096 * 4 * 4, 'x')});
  EXPECT_EQ(decode_picture(png).size, glm::ivec2(2048, 2));
  EXPECT_THROW(decode_picture(png.substr(0, png.size() / 2)), Failure);
  png[22] = '\x7f';
  try {
    decode_picture(png);
    FAIL();
  } catch (const Failure& failure) {
    EXPECT_STREQ(failure.what(), "This picture is 4096×32516, and the limit is 100 megapixels.");
  }
}

}  // namespace
}  // namespace pokeable::desktop
