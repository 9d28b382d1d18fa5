<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tiltyard</groupId>
    <artifactId>tiltyard</artifactId>
    <version>${revision}</version>
  </parent>

  <artifactId>maze-io</artifactId>
  <description>Reading, writing and drawing mazes and problems.</description>

  <properties>
    <module.name>org.tiltyard.io</module.name>
    <maven.javadoc.skip>false</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tiltyard</groupId>
      <artifactId>maze-model</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.albfernandez</groupId>
      <artifactId>juniversalchardet</artifactId>
      <version>2.5.2</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>attachments</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <!-- What the Javadoc shows must stay compatible, so it shows only what the manual recommends. -->
              <sourceFileIncludes>
                <include>org/tiltyard/io/package-info.java</include>
                <include>org/tiltyard/io/EventTableReader.java</include>
                <include>org/tiltyard/io/InputException.java</include>
                <include>org/tiltyard/io/MazeFileReader.java</include>
                <include>org/tiltyard/io/MazeFormat.java</include>
                <include>org/tiltyard/io/ProblemJson.java</include>
                <include>org/tiltyard/io/ReadOptions.java</include>
                <include>org/tiltyard/io/TextInput.java</include>
                <include>org/tiltyard/io/TiltProblemReader.java</include>
              </sourceFileIncludes>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
