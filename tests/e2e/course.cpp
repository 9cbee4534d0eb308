// From a course's download to marks and feedback.
#include "support/shell.hpp"

TEST_SUITE_BEGIN("course");

namespace {

/// Each problem has two cases. `same` is solved by `cat`, and `one` and `day-2` by printing that.
struct Homework : Shell {
    Homework() {
        output(R"sh(mkdir -p hw/{same,one,day-2} in
            for n in 1 2; do
                echo $n | tee hw/{same,one,day-2}/$n.in > hw/same/$n.out
                echo 1 > hw/one/$n.out; echo 2 > hw/day-2/$n.out
            done)sh");
    }

    /// Zips the entries of a folder in its place.
    void zip(const std::string& folder) const {
        output(format(
            R"sh((cd '{0}'; python3 -m zipfile -c "$HOME/made.zip" *); rm -r '{0}'; mv ~/made.zip '{0}.zip')sh",
            folder));
    }

    [[nodiscard]] std::string sheet(int code, const std::string& options = "") const {
        zip("in");
        expect(code, "tasks test ./hw --class in.zip --marks marks.csv " + options);
        return output(R"sh(tr -d '"' < marks.csv | sed '1s/^\xEF\xBB\xBF//')sh");
    }
};

}  // namespace

TEST_CASE_FIXTURE(Homework, "Moodle's download gives a row and a page for each student") {
    const std::string zoe = "Zoë Ångström_12_assignsubmission_file";
    write("in/" + zoe + "/work/src/SAME.sh", "cat");
    write("in/" + zoe + "/work/src/one.py", "print(1 // (2 - int(input())))");
    write("in/" + zoe + "/work/__MACOSX/._one.py", "junk");
    write("in/" + zoe + "/work/src/__pycache__/one.cpython-311.pyc", "junk");
    write("in/" + zoe + "/work/src/one.py~", "junk");
    zip("in/" + zoe + "/work");
    write("in/=Bo_7_assignsubmission_file_/day-2.c", "int main() { return 0 }");
    write("in/=Bo_7_assignsubmission_file_/same.sh", "echo 2");
    write("in/=Bo_8_assignsubmission_file_one.sh", "echo 1");
    CHECK(sheet(1, "--feedback pages") ==
          "student,id,day-2,one,same,total,note\n"
          "'=Bo,7,0,0,50,50,one: not sent\n"
          "'=Bo,8,0,100,0,100,day-2: not sent; same: not sent\n"
          "Zoë Ångström,12,0,50,100,150,day-2: not sent\n");
    const std::string zoes = read("pages/" + zoe + "/feedback.html");
    const std::string bos = read("pages/=Bo_7_assignsubmission_file/feedback.html");
    for (const auto* part : {"one: 50 of 100", "ZeroDivisionError", "No file was found"}) {
        CHECK(contains(zoes, part));
    }
    for (const auto* part :
         {"does not compile", "day-2.c:1:", "A wrong answer on 1.in", "<mark>2</mark>"}) {
        CHECK(contains(bos, part));
    }
    CHECK_FALSE(contains(zoes, "=Bo"));
    CHECK_FALSE(contains(zoes + bos, path().parent_path().native()));
}

TEST_CASE_FIXTURE(Homework, "Canvas's download keeps its files' own names, and notes a late one") {
    write("in/leeann_LATE_31_900_same-1.py", "import echo_2\necho_2.run()");
    write("in/leeann_LATE_31_901_echo_2-3.py", "def run(): print(input())");
    write("in/leeann_LATE_31_902_day-2.sh", "echo 2");
    write("in/leeann_LATE_31_903_One.sh", "echo 1");
    write("in/anon_x7Kq2_904_report.pdf", "");
    CHECK(sheet(0) ==
          "student,id,day-2,one,same,total,note\n"
          "anon,x7Kq2,0,0,0,0,for no problem: report.pdf; day-2: not sent; one: not sent; same: "
          "not sent\n"
          "leeann,31,100,100,100,300,late\n");
}

TEST_CASE_FIXTURE(Homework, "what is in doubt gets no mark, and spoils no other") {
    for (const std::string name : {"ana", "bob", "cy", "dee"}) {
        write("in/class/" + name + "/same.sh", "cat");
    }
    write("in/class/ana/one.sh", "echo 1");
    write("in/class/ana/old/one.py", "print(1)");
    write("in/class/bob/first.sh", "echo 1");
    write("in/class/cy/rest.zip", "no zip");
    write("in/class/dee/tasks.toml", "checker = 'true'");
    write("in/class/dee/one.sh", "echo 3");
    CHECK(
        sheet(2) ==
        "student,id,day-2,one,same,total,note\n"
        "ana,,0,,100,,day-2: not sent; one: it could be old/one.py or one.sh\n"
        "bob,,,,100,,for no problem: first.sh; day-2: it may be first.sh; one: it may be first.sh\n"
        "cy,,,,100,,rest.zip cannot be opened: it is damaged, or is not a zip archive; day-2: it "
        "may be in what could not be read; one: it may be in what could not be read\n"
        "dee,,0,0,100,100,day-2: not sent\n");
}

TEST_CASE_FIXTURE(Homework, "no work is lost to a second zip, a rival or a misleading name") {
    output("mv hw/one hw/setup; mv hw/day-2 hw/target");
    write("in/class/ana_1_10_hw/same.sh", "echo 0");
    write("in/class/ana_1_11_hw-1/same.sh", "cat");
    write("in/class/bob/same/same.sh", "cat");
    write("in/class/bob/same/target.sh", "echo 2");
    for (const std::string folder : {"ana_1_10_hw", "ana_1_11_hw-1", "bob/same"}) {
        zip("in/class/" + folder);
    }
    write("in/class/cy/setup.py", "print(1)");
    write("in/class/cy/target/main.sh", "echo 2");
    write("in/class/cy/same.sh", "echo 0");
    write("in/class/cy/same.rb", "puts gets");
    write("in/class/dee/run.sh", "cat");
    write("in/grades.csv", "");
    output("mkdir in/class/Bin");
    CHECK(sheet(2) ==
          "student,id,same,setup,target,total,note\n"
          "ana,1,,0,0,,same: it could be hw/same.sh or hw.zip/same.sh; setup: not sent; target: "
          "not sent\n"
          "Bin,,0,0,0,0,same: not sent; setup: not sent; target: not sent\n"
          "bob,,100,0,100,200,setup: not sent\n"
          "cy,,,100,100,,same: it could be same.rb or same.sh\n"
          "dee,,,,,,same: it may be run.sh; setup: it may be run.sh; target: it may be run.sh\n");
}

TEST_CASE_FIXTURE(Homework, "another version or typed text is in doubt, and litter is no note") {
    for (const std::string name : {"ana", "bob"}) {
        for (const std::string file : {"same.sh", "one.sh", "day-2.sh"}) {
            write(format("in/{}/{}", name, file), "cat");
        }
    }
    for (const std::string file :
         {"ana/Same - Copy.sh", "ana/test_one.py", "bob/#one.sh#", "bob/README.txt",
          "Cy_3_assignsubmission_onlinetext/onlinetext.html"}) {
        write("in/" + file, "cat");
    }
    output("rm in/ana/one.sh; echo 'print(input())' > in/ana/one.py");
    CHECK(sheet(2) ==
          "student,id,day-2,one,same,total,note\n"
          "ana,,50,50,,,for no problem: Same - Copy.sh, test_one.py; same: it could be same.sh or "
          "Same - Copy.sh\n"
          "bob,,50,50,100,200,\n"
          "Cy,3,,,,,for no problem: onlinetext.html; day-2: it may be onlinetext.html; one: it may "
          "be onlinetext.html; same: it may be onlinetext.html\n");
}

TEST_CASE_FIXTURE(Homework, "a note names what the coach has to mend, and an old page is named") {
    write("in/ana/same.sh", "echo 0");
    write("in/ana/one.sh", "echo 1");
    write("pages/bob/feedback.html", "");
    output(
        "echo 3 > hw/same/3.in; echo 9 5 > points.txt; echo 'points = \"../../points.txt\"' > "
        "hw/one/tasks.toml");
    expect(2, "tasks test ./hw --class in --feedback pages",
           {"same: 3.in has no answer file", "'9' matches no case"},
           {"pages/bob has an older page"});
}

TEST_CASE_FIXTURE(Homework, "one student is no class, and two problems may not share a name") {
    write("in/ana/main.py", "import aid\nprint(input())");
    write("in/ana/aid.py", "");
    expect(0, "tasks test ./hw/same --class in", {"ana 100 100", "1 student marked"});
    write("in/Notes/a.sh", "cat");
    expect(0, "tasks test ./hw/same --class in", {"Notes 100 100", "2 students marked"});
    refuses(2, "mkdir more; cp -r hw/one more; tasks test ./hw ./more --class in",
            {"two problems are called 'one'"});
}

TEST_CASE_FIXTURE(Homework, "feedback drops the coach's folders, and no text of the student's") {
    write("in/ana/same.sh", "echo /usr/b");
    write("in/ana/one.py", "print(7 //0)");
    expect(1, "tasks test ./hw --class in --feedback pages");
    const std::string page = read("pages/ana/feedback.html");
    CHECK(contains(page, "print(7 //0)"));
    CHECK(output("grep found pages/ana/feedback.html | grep -c /usr/b") == "1\n");
}

TEST_CASE_FIXTURE(Homework, "shards add up to the sheet, and a baseline shows what changed") {
    write("in/ana.sh", "cat");
    write("in/bob/anything.sh", "echo 1");
    output("mkdir in/cy; ln -s ../../hw/same/1.out in/cy/a.sh");
    const std::string test = "tasks test --cases hw/same --class in ";
    expect(2, test + "--marks whole.csv --json before.json",
           {"ana 100 100 bob 50 50 cy ? ?", "it is a link", "3 students marked; 1 mark to settle"});
    output(format("for k in 1 2; do {}--shard $k/2 --json $k.json || true; done", test));
    expect(2, "tasks report 1.json 2.json --marks merged.csv --feedback pages", {"bob 50 50"});
    CHECK(read("merged.csv") == read("whole.csv"));
    CHECK(output("ls pages") == "ana\nbob\ncy\n");
    expect(2, "tasks report 1.json", {"ana ? ?"}, {"missing shard 2/2"});

    expect(2, "echo 1 | tee hw/same/2.{in,out}; " + test + "--baseline before.json",
           {"bob 50 100", "1 mark changed"});
}

TEST_CASE_FIXTURE(Homework, "a time factor is for its language alone, and is shown") {
    write("slow.py", "import time\nwhile time.process_time() < 0.3: pass\nprint(input())");
    write("slow.sh", "while :; do :; done");
    const std::string test =
        "tasks test --cases hw/same/1.in -s slow.py slow.sh --time-limit 0.1 --time-factor ";
    expect(1, test + "python=20", {"slow.py AC", "slow.sh TLE", "with 20 times the time"});
    expect(1, test + "python=1.5", {"times 1.5 for python"});
    refuses(2, test + "pyton=2", {"a known language"});

    write("hw/same/tasks.toml", "time-factor = 'python=3'");
    write("in/ana/one.py", "print(1)");
    write("in/ana/same.py", "print(input())");
    expect(0, "tasks test ./hw --class in", {"with 3 times the time in same"});
}

TEST_SUITE_END();
